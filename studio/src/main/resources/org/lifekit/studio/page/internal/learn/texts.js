/**
 * The texts of the lesson, in English and Chinese.
 * @type {Record<string, [string, string]>}
 */
export const LESSON_TEXTS = {
  lessonTitle: ["One step, in place", "原地计算下一代"],
  lessonIntro: [
    "Type a board or click its cells, then play. Later, a click goes to that cell's turn.",
    "输入棋盘或点击格子，然后播放。开始之后，点击格子会跳到它的那一步。",
  ],
  boardText: ["The board as a matrix", "棋盘的矩阵"],
  boardHint: ["Type or paste a board", "输入或粘贴棋盘"],
  shareTitle: ["Share this lesson", "分享这节课"],
  shareAdvice: [
    "This address holds the board, this step and the choice of code.",
    "这个地址包含棋盘、当前步骤和所选的代码。",
  ],
  address: ["The lesson's address", "课程的地址"],
  copyAddress: ["Copy", "复制"],
  addressCopied: ["The address is copied.", "地址已复制。"],
  addressNotCopied: [
    "The browser did not allow copying. Select the address and copy it yourself.",
    "浏览器不允许复制，请选中地址后手动复制。",
  ],
  codeLanguage: ["Programming language", "编程语言"],
  code: ["The example solution", "示例解法"],
  lessonStart: ["Back to the start, to edit the board", "回到开头，编辑棋盘"],
  lessonEnd: ["Go to the result", "跳到结果"],
  amongCells: ["On the board: move among the cells", "在棋盘上：在格子之间移动"],
  useTyped: ["Use the typed board, or click the cell", "使用输入的棋盘，或点击所在的格子"],
  newRow: ["Start another row of the typed board", "输入棋盘时另起一行"],
  useBoard: ["Use", "使用"],
  example1: ["Example 1", "示例 1"],
  example2: ["Example 2", "示例 2"],
  previous: ["Previous", "上一步"],
  next: ["Next", "下一步"],
  lessonPlace: ["Place in the lesson", "课程进度"],
  value0: ["dead", "死"],
  value1: ["live", "活"],
  value2: ["being born", "即将诞生"],
  value3: ["dying", "即将死亡"],
  cellLabel: ["Row {0}, column {1}: {2}", "第 {0} 行第 {1} 列：{2}"],
  startHeading: ["The board", "棋盘"],
  startText: [
    "All cells change at the same moment, so no cell may forget its present state until its neighbours have counted it.",
    "所有格子同时变化，所以在邻居数完它之前，任何格子都不能丢掉当前的状态。",
  ],
  passOne: ["Pass one · row {0}, column {1}", "第一遍 · 第 {0} 行第 {1} 列"],
  passTwo: ["Pass two · row {0}, column {1}", "第二遍 · 第 {0} 行第 {1} 列"],
  counting: [
    "Live neighbours: {0}. Values 1 and 3 count; places off the board do not.",
    "活邻居：{0} 个。值为 1 和 3 的都算，棋盘外的位置不算。",
  ],
  "rule-loneliness": [
    "Loneliness: live with {0 live neighbour}, fewer than 2, so it will die. Write 3.",
    "孤独：活细胞有 {0} 个活邻居，少于 2 个，将会死亡。写入 3。",
  ],
  "rule-survival": [
    "Survival: live with {0 live neighbour}, so it stays 1.",
    "存活：活细胞有 {0} 个活邻居，保持为 1。",
  ],
  "rule-overcrowding": [
    "Overcrowding: live with {0 live neighbour}, more than 3, so it will die. Write 3.",
    "拥挤：活细胞有 {0} 个活邻居，多于 3 个，将会死亡。写入 3。",
  ],
  "rule-birth": [
    "Birth: dead with exactly 3 live neighbours, so it will live. Write 2.",
    "诞生：死细胞恰好有 3 个活邻居，将会诞生。写入 2。",
  ],
  "rule-stays-dead": [
    "No birth: dead with {0 live neighbour}, not 3, so it stays 0.",
    "不诞生：死细胞有 {0} 个活邻居，不是 3 个，保持为 0。",
  ],
  passTwoAll: ["Pass two", "第二遍"],
  noMarkers: [
    "It looks at every cell and finds no 2 or 3, so this board does not change.",
    "逐格检查，没有找到标记 2 或 3，所以这个棋盘保持不变。",
  ],
  finishing: ["The marker {0} becomes {1}.", "标记 {0} 变成 {1}。"],
  endHeading: ["The next generation", "下一代"],
  endText: [
    "Two passes, and no second board: O(mn) time and O(1) extra space.",
    "遍历两遍，不需要第二个棋盘：时间 O(mn)，额外空间 O(1)。",
  ],
  lessonTooLarge: ["A board for the lesson is at most 25 by 25.", "课程中的棋盘最大为 25×25。"],
  lessonLosesRow: [
    "Line {0} looks like cells, but does not fit the board. Correct it or remove it. Rows are equally long and hold only 0 and 1; Shift+Enter starts another.",
    "第 {0} 行看起来是格子，却与棋盘对不上，请改正或删除。各行必须等长，且只含 0 和 1；按 Shift+Enter 可另起一行。",
  ],
  lessonOtherRule: [
    "This pattern's rule is {0}, and the lesson plays only Life (B3/S23) within walls. Open it in Explore, or take its rule out of the text.",
    "这个图案的规则是 {0}，而课程只演示四周是墙的生命游戏（B3/S23）。请在“探索”中打开它，或从文本中删去规则。",
  ],
  lessonFramed: [
    "The pattern has no board of its own, so it is shown with one dead cell all round.",
    "这个图案没有自己的棋盘，因此在它四周各补了一格死细胞。",
  ],
};
