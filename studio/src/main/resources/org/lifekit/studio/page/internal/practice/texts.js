/**
 * The texts of the screen for writing a solution, in English and Chinese.
 * @type {Record<string, [string, string]>}
 */
export const PRACTICE_TEXTS = {
  practise: ["Write your own", "自己写解法"],
  backToLesson: ["Back to the lesson", "回到课程"],
  task: ["The task", "题目"],
  taskText: [
    "A board has 1 to 25 rows and 1 to 25 columns. Each cell is 1 (live) or 0 (dead), and has up to eight neighbours. Change the board itself into its next generation. All cells change at the same moment.",
    "棋盘有 1 到 25 行、1 到 25 列。每个格子是 1（活）或 0（死），最多有八个邻居。请直接把棋盘改成它的下一代。所有格子同时变化。",
  ],
  taskSurvival: [
    "A live cell stays live with 2 or 3 live neighbours. Otherwise it dies.",
    "活细胞有 2 或 3 个活邻居时继续存活，否则死亡。",
  ],
  taskBirth: ["A dead cell comes to life with exactly 3 live neighbours.", "死细胞恰好有 3 个活邻居时变成活细胞。"],
  yourSolution: ["Your solution", "你的解法"],
  template: ["Start again", "重新开始"],
  check: ["Check", "检查"],
  stopCheck: ["Stop", "停止"],
  indent: ["Indent", "缩进"],
  leaveEditor: ["Leave the editor", "离开编辑器"],
  checking: ["Checking…", "正在检查…"],
  startingPython: ["Starting Python. The first time takes longest…", "正在启动 Python，第一次最慢…"],
  givenBoard: ["Board", "棋盘"],
  rightResult: ["Right result", "正确结果"],
  yourResult: ["Your result", "你的结果"],
  wrongCell: ["Differs from the right result", "与正确结果不同"],
  explainFailure: ["Show this board in the lesson", "在课程中演示这个棋盘"],
  printed: ["On this board it printed:", "在这个棋盘上它输出了："],
  notWeighed: [
    "Memory: not judged. A browser cannot see whether JavaScript copies the board, but the command “life check” can.",
    "内存：未评判。浏览器看不出 JavaScript 是否复制了棋盘，“life check”命令可以。",
  ],
  needsCommand: [
    "A browser cannot run {0}. Save your solution as a file, and check it with Lifekit's command.",
    "浏览器无法运行 {0}。请把解法保存为文件，再用 Lifekit 的命令检查。",
  ],
  saveSolution: ["Save as {0}", "保存为 {0}"],
  notRunnable: [
    "{0} could not be started. It needs a connection the first time, and lifekit.html has no Python. “life check” can check your solution too.",
    "无法启动 {0}。第一次使用时需要联网，而 lifekit.html 不含 Python。也可以用“life check”检查你的解法。",
  ],
  noEditor: [
    "The editor could not be loaded. Check the connection, and reload. A Lifekit that was built without Node.js has no editor, but has “life check”.",
    "无法加载编辑器。请检查网络连接并刷新页面。没有 Node.js 时构建的 Lifekit 不含编辑器，但可以用“life check”。",
  ],
  solutionTooLong: [
    "That is too much to check: the limits are a million characters and 20 solutions.",
    "内容太多，无法检查：上限是一百万个字符、20 个解法。",
  ],
  draftNotKept: [
    "The browser could not keep your code. Copy it to a file.",
    "浏览器无法保留你的代码，请把它复制到文件中。",
  ],
};
