export const LANGUAGES = [
  { id: "java", name: "Java", file: "Solution.java" },
  { id: "python", name: "Python", file: "solution.py" },
  { id: "cpp", name: "C++", file: "solution.cpp" },
  { id: "javascript", name: "JavaScript", file: "solution.js" },
];
