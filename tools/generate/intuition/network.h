// The network of game/ai/strategy/network.py, which describes it, with what it takes to learn.
#include <array>
#include <cmath>
#include <cstring>
#include <random>

#include "graph.h"

constexpr int WIDTH = 32, JOINT_LAYERS = 4, LAYERS = 7, NEEDS = 16, LEAST_NEED = -7;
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
constexpr int BOARD = GROUND, NODES = MOST_JOINTS + 1, ROWS = FEATURES + LINKS * WIDTH;

// Keeps a sum of many in scale.
constexpr float share(int link) { return link == FROM_JOINTS ? 0.25f : 1; }

struct alignas(64) Row : std::array<float, WIDTH> {
  void add(const Row& other, float times = 1) {
    for (int i = 0; i < WIDTH; i++) (*this)[i] += times * other[i];
  }
  // Nearly all the time goes here, and the compiler does not vectorise it well unaided.
  void add_product(const Row& input, const Row* matrix) {
    using Half = float __attribute__((vector_size(2 * WIDTH)));
    Half sums[4] = {}, *own = (Half*)this;
#pragma GCC unroll 64
    for (int i = 0; i < 2 * WIDTH; i++) sums[i % 4] += input[i / 2] * ((const Half*)matrix)[i];
    own[0] += sums[0] + sums[2];
    own[1] += sums[1] + sums[3];
  }
};
using Chances = std::array<float, NEEDS>;  // that the mover gains at least LEAST_NEED, and so on up

// What the network is told of a graph: each node's features, and whom it hears.
struct Picture {
  struct List {
    int size = 0;
    uint8_t items[MOST_JOINTS + 2];
    void add(int item) { items[size++] = item; }
    const uint8_t* begin() const { return items; }
    const uint8_t* end() const { return items + size; }
  };
  List nodes, features[NODES], sources[NODES][LINKS];

  explicit Picture(const Graph& graph) {
    int moves = 0;
    for (int at = 0; at < graph.count; at++) {
      Chain chain = graph.chains[at];
      moves += !chain.stands_alone() || chain.length < LONG;
      if (chain.high == RING)
        features[BOARD].add(LOOP + std::min(chain.length / 2 - 2, 3));
      else if (chain.high == GROUND)
        features[BOARD].add(LONE_CHAIN + std::min(chain.length - 1, 11));
      else
        add_arms(graph, chain);
    }
    nodes.add(BOARD);
    for (int joint = 1; joint < NODES; joint++)
      if (graph.arms[joint]) nodes.add(joint);
    int parity = (moves + nodes.size - 1) % 2;
    features[BOARD].add(PARITY + parity);
    sources[BOARD][BOARD_ITSELF].add(BOARD);
    if (graph.boxes % 2) features[BOARD].add(ODD_BOXES);
    for (int joint : nodes) {
      if (joint == BOARD) continue;
      features[joint].add(JOINT_PARITY + parity);
      sources[joint][ITSELF].add(joint);
      sources[joint][FROM_BOARD].add(BOARD);
      sources[BOARD][FROM_JOINTS].add(joint);
    }
  }

  void add_arms(const Graph& graph, Chain chain) {
    auto is_parallel = [&](Chain other) {
      return other.high == chain.high && other.low == chain.low;
    };
    Arm kind = TO_JOINT;
    if (chain.low == GROUND)
      kind = TO_GROUND;
    else if (chain.low == chain.high)
      kind = RETURNING;
    else if (std::count_if(graph.chains, graph.chains + graph.count, is_parallel) > 1)
      kind = PARALLEL;
    for (int end : {chain.high, chain.low}) {
      if (end == GROUND) continue;
      features[end].add(kind + std::min<int>(chain.length, 7));
      if (kind >= PARALLEL)
        sources[end][chain.length ? ALONG_CHAIN : ALONG_LINE].add(chain.beyond(end));
    }
  }
};

class Network {
  Row gradient[LAYERS][ROWS] = {}, momentum[LAYERS][ROWS] = {}, power[LAYERS][ROWS] = {};
  Row turned[LAYERS][LINKS][WIDTH] = {};  // each matrix transposed, to pass the blame back
  Row states[LAYERS][NODES], heard[LAYERS][NODES][LINKS];
  int steps = 0;

  static bool has(int layer, int node) { return node == BOARD || layer < JOINT_LAYERS; }
  static bool hears(const Picture& picture, int layer, int node, int link) {
    return layer && picture.sources[node][link].size &&
           (link != FROM_JOINTS || layer <= JOINT_LAYERS);
  }

  Chances forward(const Picture& picture) {
    for (int layer = 0; layer < LAYERS; layer++)
      for (int node : picture.nodes) {
        if (!has(layer, node)) break;
        Row sum = {};
        for (int feature : picture.features[node]) sum.add(weights[layer][feature]);
        for (int link = 0; link < LINKS; link++) {
          if (!hears(picture, layer, node, link)) continue;
          Row input = {};
          for (int source : picture.sources[node][link])
            input.add(states[layer - 1][source], share(link));
          heard[layer][node][link] = input;
          sum.add_product(heard[layer][node][link], weights[layer] + FEATURES + link * WIDTH);
        }
        Row& state = states[layer][node] = sum;
        if (layer < LAYERS - 1)
          for (int i = 0; i < WIDTH; i++) state[i] = std::max(state[i], 0.f);
      }
    Chances chances;
    for (int i = 0; i < NEEDS; i++) chances[i] = 1 / (1 + std::exp(-states[LAYERS - 1][BOARD][i]));
    return chances;
  }

 public:
  Row weights[LAYERS][ROWS];

  explicit Network(std::mt19937& random) {
    for (int layer = 0; layer < LAYERS; layer++)
      for (int row = 0; row < ROWS; row++) {
        float spread = row >= FEATURES ? 0.2f : layer ? 0.1f : 0.7f;
        for (int i = 0; i < WIDTH; i++)
          weights[layer][row][i] = spread * (random() / 2147483648.f - 1);
      }
  }

  Chances chances(const Graph& graph) { return forward(Picture(graph)); }

  // Adds the gradient of the cross-entropy, which it returns.
  float learn(const Graph& graph, const Chances& wanted) {
    Picture picture(graph);
    Chances given = forward(picture);
    Row blame[LAYERS][NODES] = {};
    float loss = 0;
    for (int i = 0; i < NEEDS; i++) {
      blame[LAYERS - 1][BOARD][i] = given[i] - wanted[i];
      loss -=
          wanted[i] * std::log(given[i] + 1e-6f) + (1 - wanted[i]) * std::log(1.000001f - given[i]);
    }
    for (int layer = LAYERS - 1; layer >= 0; layer--)
      for (int node : picture.nodes) {
        if (!has(layer, node)) break;
        Row& own = blame[layer][node];
        if (layer < LAYERS - 1)
          for (int i = 0; i < WIDTH; i++) own[i] = states[layer][node][i] > 0 ? own[i] : 0;
        for (int feature : picture.features[node]) gradient[layer][feature].add(own);
        for (int link = 0; link < LINKS; link++) {
          if (!hears(picture, layer, node, link)) continue;
          Row passed = {}, mine = own, input = heard[layer][node][link];
          for (int i = 0; i < WIDTH; i++)
            gradient[layer][FEATURES + link * WIDTH + i].add(mine, input[i]);
          passed.add_product(own, turned[layer][link]);
          for (int source : picture.sources[node][link])
            blame[layer - 1][source].add(passed, share(link));
        }
      }
    return loss / NEEDS;
  }

  // One step of Adam, with weight decay.
  void step(float rate) {
    float warm = std::min(1.f, ++steps / 500.f);
    for (int layer = 0; layer < LAYERS; layer++)
      for (int row = 0; row < ROWS; row++) {
        Row &g = gradient[layer][row], &m = momentum[layer][row];
        Row &p = power[layer][row], &w = weights[layer][row];
        for (int i = 0; i < WIDTH; i++) {
          m[i] = 0.9f * m[i] + 0.1f * g[i];
          p[i] = 0.995f * p[i] + 0.005f * g[i] * g[i];
          g[i] = 0;
          w[i] -= warm * rate * (m[i] / std::sqrt(p[i] + 1e-6f) + 0.02f * w[i]);
        }
        if (row < FEATURES) continue;
        for (int i = 0; i < WIDTH; i++)
          turned[layer][(row - FEATURES) / WIDTH][i][(row - FEATURES) % WIDTH] = w[i];
      }
  }
};
