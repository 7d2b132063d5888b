package org.lifekit.browser.teavm;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Has TeaVM compile calls of the JDK as calls of {@link MissingMethods}, where that has them. */
public final class MissingMethodCalls implements TeaVMPlugin {
  private static final String STAND_INS = MissingMethods.class.getName();

  @Override
  public void install(TeaVMHost host) {
    host.add(MissingMethodCalls::transform);
  }

  private static void transform(ClassHolder type, ClassHolderTransformerContext context) {
    if (!type.getName().startsWith("org.lifekit.") || type.getName().equals(STAND_INS)) {
      return;
    }
    ClassReader standIns = requireNonNull(context.getHierarchy().getClassSource().get(STAND_INS));
    for (MethodHolder method : type.getMethods()) {
      if (method.hasProgram()) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          for (Instruction instruction : block) {
            if (instruction instanceof InvokeInstruction call) {
              redirect(call, standIns);
            }
          }
        }
      }
    }
  }

  private static void redirect(InvokeInstruction call, ClassReader standIns) {
    MethodReference called = call.getMethod();
    List<ValueType> signature = new ArrayList<>(List.of(called.getSignature()));
    List<Variable> arguments = new ArrayList<>(call.getArguments());
    if (call.getInstance() != null) {
      signature.add(0, ValueType.object(called.getClassName()));
      arguments.add(0, call.getInstance());
    }
    MethodReference standIn =
        new MethodReference(STAND_INS, called.getName(), signature.toArray(ValueType[]::new));
    if (called.getClassName().startsWith("java.")
        && standIns.getMethod(standIn.getDescriptor()) != null) {
      call.setMethod(standIn);
      call.setType(InvocationType.SPECIAL);
      call.setInstance(null);
      call.setArguments(arguments.toArray(Variable[]::new));
    }
  }
}
