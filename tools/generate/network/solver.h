// The exact search of game/ai/solver/search.py, which labels the last positions of a game.
#pragma once

#include <numeric>

#include "graph.h"

class Solver {
  struct Entry {
    uint64_t key = 0;
    int8_t low = 0, high = 0;
  };
  static constexpr int SLOT_BITS = 17;
  // With more boxes, nobody opens a long chain while a short one is left. That is seldom right,
  // and trying it would take nearly all of the training's time.
  static constexpr int EXACT_BOXES = 36;
  std::vector<Entry> table = std::vector<Entry>(1 << SLOT_BITS);
  std::vector<int> failures = std::vector<int>(1 << 21);  // by chain, to order the cuts

  Entry known(const Graph& graph) const {
    Entry entry = table[graph.key >> (64 - SLOT_BITS)];
    return entry.key == graph.key ? entry
                                  : Entry{graph.key, int8_t(-graph.boxes), int8_t(graph.boxes)};
  }

  // Of two long chains that stand alone, or of two loops, the longer is never the better to open.
  static bool has_shorter_of_its_kind(const Graph& graph, Chain chain) {
    auto is_shorter = [&](Chain other) {
      return other.high == chain.high && other.length >= LONG && other.length < chain.length;
    };
    return chain.stands_alone() &&
           std::any_of(graph.chains, graph.chains + graph.count, is_shorter);
  }

  // With only long chains left, the least that the opponent gains by keeping control throughout.
  // That costs 4 for each chain that is opened but the last, and 4 more if it has become a loop.
  static int controlled_value(const Graph& graph) {
    uint8_t group[LOOP_END + 1];
    std::iota(group, group + LOOP_END + 1, 0);
    auto root = [&](int end) {
      while (group[end] != end) end = group[end];
      return end;
    };
    int openings = graph.count, loops = 0;
    for (int joint = 1; joint <= MOST_JOINTS; joint++) openings -= graph.arms[joint] > 0;
    for (int at = 0; at < graph.count; at++) {
      Chain chain = graph.chains[at];
      if (chain.low == GROUND) continue;
      loops += root(chain.high) == root(chain.low);
      group[root(chain.high)] = root(chain.low);
    }
    return graph.boxes - 4 * (openings - 1) - 4 * loops;
  }

  bool some_cut_reaches(const Graph& graph, int need) {
    if (!graph.count_short_chains() && -controlled_value(graph) < need) return false;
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
    if (graph.boxes > EXACT_BOXES && graph.count_short_chains()) return false;
    for (int at = 0; at < graph.count; at++) {
      int length = graph.chains[at].length, price = graph.chains[at].high == LOOP_END ? 4 : 2;
      if (length < LONG || price - length < need) continue;
      if (has_shorter_of_its_kind(graph, graph.chains[at])) continue;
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
  // The net boxes that the player to move gains, which is exact from `least` to `most`.
  // `guess` has the parity of the boxes left.
  int value(const Graph& graph, int guess, int least, int most) {
    while (guess >= least && !reaches(graph, guess)) guess -= 2;
    while (guess < most && reaches(graph, guess + 2)) guess += 2;
    return guess;
  }
};
