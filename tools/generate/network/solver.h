// The exact search of game/ai/solver/search.py, which labels the last positions of a game.
#pragma once

#include "graph.h"

class Solver {
  struct Entry {
    uint64_t key = 0;
    int8_t low = 0, high = 0;
  };
  static constexpr int SLOT_BITS = 17;
  std::vector<Entry> table = std::vector<Entry>(1 << SLOT_BITS);
  std::vector<int> failures = std::vector<int>(1 << 18);  // by chain, to order the cuts

  Entry known(const Graph& graph) const {
    Entry entry = table[graph.key >> (64 - SLOT_BITS)];
    return entry.key == graph.key ? entry
                                  : Entry{graph.key, int8_t(-graph.boxes), int8_t(graph.boxes)};
  }

  bool some_cut_reaches(const Graph& graph, int need) {
    int left = 0;
    std::pair<int, int> ranked[MOST_CHAINS];
    for (int at = 0; at < graph.count; at++) {
      if (graph.chains[at].length >= LONG) continue;
      Graph rest = graph;
      int gift = rest.cut(at);
      Entry entry = known(rest);
      if (-gift - entry.high >= need) return true;
      int rank = 30 * (gift + rest.count) + failures[graph.chains[at].code()];
      if (-gift - entry.low >= need) ranked[left++] = {rank, at};
    }
    std::sort(ranked, ranked + left);
    for (int i = 0; i < left; i++) {
      Graph rest = graph;
      int gift = rest.cut(ranked[i].second);
      int& failed = failures[graph.chains[ranked[i].second].code()];
      bool works = !reaches(rest, 2 - gift - need);
      failed = std::clamp(failed + (works ? -1 : 1), -40, 40);
      if (works) return true;
    }
    for (int at = 0; at < graph.count; at++) {
      int length = graph.chains[at].length, price = graph.chains[at].high == LOOP_END ? 4 : 2;
      if (length < LONG || price - length < need) continue;
      Graph rest = graph;
      int gift = rest.cut(at);
      if (price - gift >= need && !reaches(rest, 2 - gift - need) &&
          reaches(rest, need + gift - 2 * price))
        return true;
    }
    return false;
  }

  bool reaches(const Graph& graph, int need) {
    Entry entry = known(graph);
    if (entry.low >= need || entry.high < need) return entry.low >= need;
    bool does = some_cut_reaches(graph, need);
    if (does)
      entry.low = need;
    else
      entry.high = need - 2;
    table[graph.key >> (64 - SLOT_BITS)] = entry;
    return does;
  }

 public:
  // The net boxes that the player to move gains. `guess` has the parity of the boxes left.
  int value(const Graph& graph, int guess) {
    while (!reaches(graph, guess)) guess -= 2;
    while (reaches(graph, guess + 2)) guess += 2;
    return guess;
  }
};
