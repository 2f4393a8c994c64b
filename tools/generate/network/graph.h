// A position as its chains: game/ai/solver/graph.py, made fast enough to train on.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

constexpr int GROUND = 0, LOOP_END = 63, LONG = 3, MOST_JOINTS = 49, MOST_CHAINS = 112;

// Its ends are joints or the ground, the higher first. Both of a loop's are LOOP_END.
struct Chain {
  uint8_t high, low, length;
  int code() const { return high << 12 | low << 6 | length; }
  bool stands_alone() const { return high == GROUND || high == LOOP_END; }
  bool meets(int end) const { return high == end || low == end; }
  int beyond(int end) const { return high + low - end; }
};

inline uint64_t zobrist(uint64_t x) {
  x = (x + 1) * 0x9E3779B97F4A7C15;
  x = (x ^ x >> 31) * 0xBF58476D1CE4E5B9;
  return x ^ x >> 29;
}

struct Graph {
  uint64_t key = 0;
  int count = 0, boxes = 0;
  uint8_t arms[LOOP_END + 1] = {};
  Chain chains[MOST_CHAINS];

  void add(int one, int other, int length) {
    Chain chain{uint8_t(std::max(one, other)), uint8_t(std::min(one, other)), uint8_t(length)};
    if (chain.high == GROUND && length < LONG)
      for (int at = 0; at < count; at++)
        if (chains[at].code() == chain.code()) {  // two equal short chains cancel
          remove(at);
          boxes -= 2 * length;
          return;
        }
    chains[count++] = chain;
    key += zobrist(chain.code());
    arms[one]++;
    arms[other]++;
  }

  Chain remove(int at) {
    Chain chain = chains[at];
    chains[at] = chains[--count];
    key -= zobrist(chain.code());
    arms[chain.high]--;
    arms[chain.low]--;
    return chain;
  }

  Chain remove_arm(int joint) {
    auto is_arm = [&](Chain chain) { return chain.meets(joint); };
    return remove(std::find_if(chains, chains + count, is_arm) - chains);
  }

  // Opens a chain, which is taken. Returns how many boxes that gives.
  int cut(int at) {
    Chain chain = remove(at);
    int gift = chain.length, ends[] = {chain.high, chain.low};
    boxes -= gift;
    if (chain.stands_alone()) return gift;
    if (chain.high == chain.low && arms[chain.high] == 1) {  // the joint and its stem go too
      Chain stem = remove_arm(chain.high);
      gift += 1 + stem.length;
      boxes -= 1 + stem.length;
      ends[0] = stem.beyond(chain.high);
    }
    for (int joint : ends) {
      if (joint == GROUND || arms[joint] != 2) continue;
      Chain first = remove_arm(joint);
      if (first.high == first.low) {
        add(LOOP_END, LOOP_END, first.length + 1);
      } else {
        Chain second = remove_arm(joint);
        add(first.beyond(joint), second.beyond(joint), first.length + 1 + second.length);
      }
    }
    return gift;
  }

  // The chains of at most two boxes, less those that equal an earlier one.
  int short_cuts(int* found) const {
    int total = 0;
    for (int at = 0; at < count; at++) {
      auto is_same = [&](int other) { return chains[other].code() == chains[at].code(); };
      if (chains[at].length < LONG && std::none_of(found, found + total, is_same))
        found[total++] = at;
    }
    return total;
  }
};

// With `walls` of its sides drawn: the left, the top, the right and the bottom, in that order.
inline Graph empty_board(int rows, int cols, int walls) {
  Graph graph;
  auto box = [&](int r, int c) {
    return std::min(r, c) < 0 || r >= rows || c >= cols ? GROUND : 1 + r * cols + c;
  };
  std::vector<Chain> drawn;
  auto line = [&](int one, int other, int wall) {
    graph.add(one, other, 0);
    if (wall < walls) drawn.push_back(graph.chains[graph.count - 1]);
  };
  for (int r = 0; r < rows; r++)
    for (int c = 0; c <= cols; c++) line(box(r, c - 1), box(r, c), !c ? 0 : c == cols ? 2 : 4);
  for (int c = 0; c < cols; c++)
    for (int r = 0; r <= rows; r++) line(box(r - 1, c), box(r, c), !r ? 1 : r == rows ? 3 : 4);
  graph.boxes = rows * cols;
  for (Chain wall : drawn) {
    auto is_it = [&](Chain chain) { return chain.code() == wall.code(); };
    graph.cut(std::find_if(graph.chains, graph.chains + graph.count, is_it) - graph.chains);
  }
  return graph;
}
