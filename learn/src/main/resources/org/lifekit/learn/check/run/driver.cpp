// The driver of a C or C++ solution. Transcript.java describes what it reads and writes.

// What a judge includes for a solution. The headers that are slow to compile come only on demand.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#if defined WHOLE_LIBRARY && __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#elif defined WHOLE_LIBRARY
#include <any>
#include <atomic>
#include <cfloat>
#include <chrono>
#include <complex>
#include <forward_list>
#include <fstream>
#include <iomanip>
#include <iterator>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>
#include <random>
#include <regex>
#include <string_view>
#include <thread>
#include <valarray>
#include <variant>
#if __has_include(<bit>)
#include <bit>
#endif
#if __has_include(<format>)
#include <format>
#endif
#if __has_include(<mdspan>)
#include <mdspan>
#endif
#if __has_include(<print>)
#include <print>
#endif
#if __has_include(<ranges>)
#include <ranges>
#endif
#if __has_include(<span>)
#include <span>
#endif
#endif
#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#define HAS_POSIX
#endif

// It stands before the solution, out of reach of the solution's macros.
namespace driver {
std::vector<std::vector<int>> board;
std::set<std::pair<int, int>> cells;
long long heldBytes = 0, mostBytes = 0;

void say(const char* word, const char* rest = "") {
  std::cout.flush();
  std::printf("\x1e@%s %s\n", word, rest);
  std::fflush(stdout);
}

void sayDone() {
  std::printf("\x1e@done");
  for (const auto& row : board) {
    for (size_t column = 0; column < row.size(); column++) {
      std::printf(column == 0 ? " %d" : ",%d", row[column]);
    }
    std::printf("%s", row.empty() ? " -" : "");
  }
  for (const auto& cell : cells) std::printf(" %d,%d", cell.first, cell.second);
  std::printf("\n");
  std::fflush(stdout);
}

#ifdef SANITIZED
extern "C" {
size_t __sanitizer_get_allocated_size(const volatile void*);
void __sanitizer_set_death_callback(void (*)());
const char* __asan_default_options() {
  return "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0:malloc_context_size=0:"
         "detect_stack_use_after_return=0:quarantine_size_mb=16";
}
int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, size_t),
                                              void (*)(const volatile void*));
}

void limitMemory() {
  __sanitizer_install_malloc_and_free_hooks(
      [](const volatile void*, size_t size) {
        heldBytes += size;
        mostBytes = std::max(mostBytes, heldBytes);
        if (heldBytes > (long long)MOST_MEGABYTES << 20) {
          say("threw out-of-memory 0");
          std::_Exit(1);
        }
      },
      [](const volatile void* block) { heldBytes -= __sanitizer_get_allocated_size(block); });
  __sanitizer_set_death_callback([] {
    say("threw fatal 0");
    sayDone();
  });
}

// A copy may be on the stack. So the stack is painted before a call, and searched after it.
__attribute__((noinline, no_sanitize_address)) long stackUsed(bool paint) {
  volatile char area[1 << 20];
  long untouched = 0;
  while (untouched < (long)sizeof area && (paint || area[untouched] == 77)) area[untouched++] = 77;
  return sizeof area - untouched;
}
#else
void limitMemory() {
#ifdef HAS_POSIX
  rlimit most{(rlim_t)MOST_MEGABYTES << 20, (rlim_t)MOST_MEGABYTES << 20};
  setrlimit(RLIMIT_DATA, &most);
#endif
}
#endif

// It runs before the initialisers of the solution's own variables.
const bool started = [] {
  std::setvbuf(stdout, nullptr, _IOLBF, 1 << 16);
  say("started");
  return true;
}();

void call(void (*solution)(), bool weigh) {
  try {
#ifdef SANITIZED
    if (weigh) {
      std::cout.setstate(std::ios::failbit);
      long long before = mostBytes = heldBytes;
      stackUsed(true);
      solution();
      // Printing alone takes some of the stack.
      long long onStack = std::max(0L, stackUsed(false) - 20000);
      say("held", std::to_string(mostBytes - before + onStack).c_str());
      return;
    }
#endif
    solution();
  } catch (const std::out_of_range& error) {
    say("threw out-of-bounds 0", error.what());
  } catch (const std::bad_alloc&) {
    say("threw out-of-memory 0");
  } catch (const std::exception& error) {
    say("threw exception 0", error.what());
  } catch (...) {
    say("threw exception 0 ?");
  }
}

// A C solution gets rows from malloc, as LeetCode's are. It may free them, or put others there.
struct Rows {
  int** rows = nullptr;
  std::vector<int*> given;
  std::vector<int> sizes;

  void lend() {
    rows = (int**)std::malloc(board.size() * sizeof(int*));
    for (const auto& row : board) {
      int* copy = (int*)std::malloc(row.size() * sizeof(int));
      std::copy(row.begin(), row.end(), copy);
      rows[given.size()] = copy;
      given.push_back(copy);
      sizes.push_back(row.size());
    }
  }

  void takeBack() {
    for (size_t row = 0; row < board.size(); row++) {
      std::copy(rows[row], rows[row] + board[row].size(), board[row].begin());
      if (rows[row] == given[row]) std::free(rows[row]);
    }
    std::free(rows);
    *this = {};
  }
} c;

int serve(void (*solution)()) {
  std::cin.setstate(std::ios::eofbit);
  limitMemory();
  std::atexit([] { say("threw exit 0"); });
  say(solution ? "done" : "threw no-method 0");
  static char line[1 << 20];
  while (solution && std::fgets(line, sizeof line, stdin)) {
    std::string request = std::strtok(line, " \n");
    board.clear();
    cells.clear();
    while (const char* word = std::strtok(nullptr, " \n")) {
      if (request == "cells") {
        cells.insert({std::atoi(word), std::atoi(std::strchr(word, ',') + 1)});
      } else {
        // A row has no spare room, so that the sanitizer sees a pointer run past it.
        auto& row = board.emplace_back(*word == '-' ? 0 : std::strlen(word));
        for (int& cell : row) cell = *word++ - '0';
      }
    }
#ifdef TAKES_ROWS
    c.lend();
    call(solution, request == "weigh");
    c.takeBack();
#else
    call(solution, request == "weigh");
#endif
    sayDone();
  }
  std::_Exit(0);
}
}  // namespace driver

using namespace std;

#ifndef TAKES_ROWS
#include "solution.txt"
#endif
// It names the method.
#include "entry.h"

#if defined NEXT_BOARD && defined TAKES_ROWS
extern "C" void lifekitStep(int** rows, int count, int* sizes);
int main() {
  return driver::serve(
      [] { lifekitStep(driver::c.rows, driver::c.sizes.size(), driver::c.sizes.data()); });
}
#elif defined NEXT_BOARD
int main() {
  return driver::serve([] { NEXT_BOARD(driver::board); });
}
#elif defined NEXT_CELLS
int main() {
  return driver::serve([] {
    auto next = NEXT_CELLS(driver::cells);
    driver::cells = {next.begin(), next.end()};
  });
}
#else
int main() { return driver::serve(nullptr); }
#endif
