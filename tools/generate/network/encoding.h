// The network's input, as in game/ai/network/features.py.
#include "graph.h"

enum Link { ITSELF, ALONG_LINE, ALONG_CHAIN, FROM_BOARD, FROM_JOINTS, BOARD_ITSELF, LINKS };
// Where each group of features begins.
enum Arm { TO_GROUND = 0, RETURNING = 8, PARALLEL = 16, TO_JOINT = 24 };
enum Feature {
  JOINT_PARITY = 32,
  PARITY = 34,
  ODD_BOXES = 36,
  LONE_CHAIN = 37,
  LOOP = 49,
  FEATURES = 53
};
constexpr int BOARD = GROUND, NODES = MOST_JOINTS + 1;

inline int feature_of(const Graph& graph, Chain chain) {
  if (chain.high == LOOP_END) return LOOP + std::min(chain.length / 2 - 2, 3);
  if (chain.high == GROUND) return LONE_CHAIN + std::min(chain.length - 1, 11);
  int length = std::min<int>(chain.length, 7);
  if (chain.low == GROUND) return TO_GROUND + length;
  if (chain.low == chain.high) return RETURNING + length;
  auto is_parallel = [&](Chain other) {
    return other.high == chain.high && other.low == chain.low;
  };
  bool has_parallel = std::count_if(graph.chains, graph.chains + graph.count, is_parallel) > 1;
  return (has_parallel ? PARALLEL : TO_JOINT) + length;
}

// Each node's features, and the joints that each joint receives messages from.
struct Features {
  template <int MOST>
  struct List {
    int size = 0;
    uint8_t items[MOST];
    void add(int item) { items[size++] = item; }
    const uint8_t* begin() const { return items; }
    const uint8_t* end() const { return items + size; }
  };
  List<NODES> joints, of_board;
  List<5> of_joints[NODES], senders[NODES][FROM_BOARD];

  explicit Features(const Graph& graph) {
    int moves = 0;
    for (int at = 0; at < graph.count; at++) {
      Chain chain = graph.chains[at];
      int feature = feature_of(graph, chain);
      moves += !chain.stands_alone() || chain.length < LONG;
      if (chain.stands_alone()) {
        of_board.add(feature);
        continue;
      }
      for (int end : {chain.high, chain.low}) {
        if (end == GROUND) continue;
        of_joints[end].add(feature);
        if (feature >= PARALLEL)
          senders[end][chain.length ? ALONG_CHAIN : ALONG_LINE].add(chain.beyond(end));
      }
    }
    for (int joint = 1; joint < NODES; joint++)
      if (graph.arms[joint]) joints.add(joint);
    int parity = (moves + joints.size) % 2;
    of_board.add(PARITY + parity);
    if (graph.boxes % 2) of_board.add(ODD_BOXES);
    for (int joint : joints) {
      of_joints[joint].add(JOINT_PARITY + parity);
      senders[joint][ITSELF].add(joint);
    }
  }
};
