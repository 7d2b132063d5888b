// The command `life` on Windows. It prepares the console, runs Java, and puts the console back.
// LIFE_JAVA_OPTS overrides the JVM options chosen here.

#include <stdio.h>
#include <wchar.h>
#include <windows.h>

#define LONGEST 32768
#define GBK 936

static wchar_t home[LONGEST], java[LONGEST], ownOptions[LONGEST], command[4 * LONGEST];

// This program lies at the top of the download, for a double click, and in its folder bin.
static BOOL findJava(void) {
  GetModuleFileNameW(NULL, home, LONGEST);
  for (int up = 0; up < 2 && wcsrchr(home, L'\\'); up++) {
    *wcsrchr(home, L'\\') = 0;
    swprintf(java, LONGEST, L"%ls\\runtime\\bin\\java.exe", home);
    if (GetFileAttributesW(java) != INVALID_FILE_ATTRIBUTES) return TRUE;
  }
  return FALSE;
}

// All that follows the program's name, with its quotes as they were typed.
static const wchar_t* typedArguments(void) {
  const wchar_t* rest = GetCommandLineW();
  for (BOOL quoted = FALSE; *rest && (quoted || *rest > L' '); rest++) quoted ^= *rest == L'"';
  return rest + wcsspn(rest, L" \t");
}

// Ctrl-C reaches Java too, which may have work to save.
static BOOL WINAPI waitForJava(DWORD event) {
  return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

// Java and the solutions that it checks end with this program, however that ends. A browser that
// `serve` has opened must stay, so that command is not bound.
static void bindToThisProcess(HANDLE process) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  HANDLE job = CreateJobObjectW(NULL, NULL);
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job, process);
}

static DWORD runJava(const wchar_t* screens, BOOL inGbk, const wchar_t* arguments) {
  GetEnvironmentVariableW(L"LIFE_JAVA_OPTS", ownOptions, LONGEST);
  // The class archive needs compressed pointers, which keep the heap under 32 GB.
  BOOL asksForMemory = wcsstr(arguments, L"--memory") || wcsstr(ownOptions, L"-Xmx");
  // The studio needs only 127.0.0.1, and with IPv6 Java asks what Wine 8 cannot answer.
  swprintf(command, 4 * LONGEST,
           L"\"%ls\" \"@%ls\\lib\\jvm.options\" %ls -Djava.net.preferIPv4Stack=true"
           L" -Dlife.screens=%ls -Dlife.encoding=%ls %ls"
           L" -m org.lifekit.all/org.lifekit.cli.Main %ls",
           java, home, asksForMemory ? L"" : L"-XX:+UseCompressedOops", screens,
           inGbk ? L"GBK" : L"UTF-8", ownOptions, arguments);
  STARTUPINFOW start;
  GetStartupInfoW(&start);
  PROCESS_INFORMATION child;
  if (!CreateProcessW(java, command, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &start,
                      &child)) {
    fprintf(stderr, "life: Java could not be started (Windows error %lu).\n", GetLastError());
    return 3;
  }
  if (wcsncmp(arguments, L"serve", 5) != 0) bindToThisProcess(child.hProcess);
  ResumeThread(child.hThread);
  WaitForSingleObject(child.hProcess, INFINITE);
  DWORD code = 3;
  GetExitCodeProcess(child.hProcess, &code);
  return code;
}

int main(void) {
  DWORD sharers[2];
  const wchar_t* arguments = typedArguments();
  BOOL doubleClicked = !*arguments && GetConsoleProcessList(sharers, 2) == 1;
  SetConsoleCtrlHandler(waitForJava, TRUE);

  HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
  DWORD mode, errorMode;
  BOOL outIsScreen = GetConsoleMode(out, &mode);
  BOOL errorIsScreen = GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &errorMode);
  if (outIsScreen && !SetConsoleMode(out, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING)) {
    SetEnvironmentVariableW(L"NO_COLOR", L"1");
  }
  // `more` and PowerShell read a pipe in the console's code page. It is kept if it has Chinese.
  UINT codePage = GetConsoleOutputCP();
  BOOL inGbk = !outIsScreen && codePage == GBK;
  if (!inGbk) SetConsoleOutputCP(CP_UTF8);

  DWORD code = 3;
  if (findJava()) {
    const wchar_t* screens = outIsScreen     ? (errorIsScreen ? L"12" : L"1")
                             : errorIsScreen ? L"2"
                                             : L"";
    code = runJava(screens, inGbk, doubleClicked ? L"serve" : arguments);
  } else {
    fputs("life: the folder \"runtime\" is missing. Unpack the whole zip first.\n", stderr);
  }
  if (codePage) SetConsoleOutputCP(codePage);
  if (outIsScreen) SetConsoleMode(out, mode);
  if (doubleClicked && (code == 2 || code == 3)) {
    // The window would close before its message could be read.
    fputs("Press Enter to close.", stderr);
    getchar();
  }
  return code;
}
