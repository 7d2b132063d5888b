import { keepSetting, setting, storedSetting } from "../shell/settings.js";

const PREFIX = "draft.";
const IN_PLACE = "Do not return anything, modify board in-place instead.";

/** @type {Record<string, string>} as LeetCode gives them */
export const TEMPLATES = {
  java: "class Solution {\n    public void gameOfLife(int[][] board) {\n        \n    }\n}\n",
  python: `class Solution:\n    def gameOfLife(self, board: List[List[int]]) -> None:\n        """\n        ${IN_PLACE}\n        """\n        `,
  cpp: "class Solution {\npublic:\n    void gameOfLife(vector<vector<int>>& board) {\n        \n    }\n};\n",
  javascript: `/**\n * @param {number[][]} board\n * @return {void} ${IN_PLACE}\n */\nvar gameOfLife = function(board) {\n    \n};\n`,
};

/** The languages whose newest draft the browser has refused to store. */
const unstored = new Set();

/**
 * The last that any tab has typed.
 * @param {string} language
 */
export const draftIn = (language) =>
  (unstored.has(language) ? setting : storedSetting)(PREFIX + language) ?? TEMPLATES[language];

/**
 * Tells whether the browser has stored it.
 * @param {string} language
 * @param {string} text
 */
export function keepDraft(language, text) {
  keepSetting(PREFIX + language, text);
  unstored[storedSetting(PREFIX + language) === text ? "delete" : "add"](language);
  return !unstored.has(language);
}

addEventListener("beforeunload", (event) => unstored.size > 0 && event.preventDefault());
