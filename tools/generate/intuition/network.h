// The network of game/ai/strategy/network.py, which describes it, with what it takes to learn.
#include <array>
#include <cmath>
#include <numeric>
#include <random>

#include "picture.h"
#include "row.h"

constexpr int JOINT_LAYERS = 4, VERDICT = 6, TASTE = 7, LAYERS = 8, NEEDS = 16, LEAST_NEED = -7;
constexpr int ROWS = FEATURES + LINKS * WIDTH;
constexpr float POOLED = 0.25f;  // keeps the sum over all joints in scale
constexpr float TASTE_SHARE = 0.5f;  // of the blame, beside the chances'

using Chances = std::array<float, NEEDS>;  // that the mover gains at least LEAST_NEED, and so on up

// Some of a graph's cuts, each with a share of one.
struct Choice {
  int count = 0;
  uint8_t cuts[MOST_CHAINS];
  float shares[MOST_CHAINS];

  // From logarithms, to which any number may have been added.
  void share_out() {
    float most = *std::max_element(shares, shares + count), total = 0;
    for (int i = 0; i < count; i++) total += shares[i] = std::exp(shares[i] - most);
    for (int i = 0; i < count; i++) shares[i] /= total;
  }
};

class Network {
  Row gradient[LAYERS][ROWS] = {}, momentum[LAYERS][ROWS] = {}, power[LAYERS][ROWS] = {};
  Row turned[LAYERS][LINKS][WIDTH] = {};  // each matrix transposed, to pass the blame back
  Row states[LAYERS][NODES], heard[JOINT_LAYERS][NODES][FROM_BOARD], pooled[LAYERS];
  Row tasted[MOST_CHAINS];
  int steps = 0;

  Row* matrix(int layer, int link) { return weights[layer] + FEATURES + link * WIDTH; }

  // Undoes `add_product`: adds to the matrix's gradient, and returns the input's blame.
  Row pass_back(int layer, int link, const Row& input, const Row& blame) {
    Row passed = {}, own = blame;
    for (int i = 0; i < WIDTH; i++) gradient[layer][FEATURES + link * WIDTH + i].add(own, input[i]);
    passed.add_product(blame, turned[layer][link]);
    return passed;
  }

  void forward_joints(const Picture& picture, int layer) {
    Row shared = {};
    if (layer) shared.add_product(states[layer - 1][BOARD], matrix(layer, FROM_BOARD));
    pooled[layer] = {};
    for (int joint : picture.joints) {
      Row sum = shared;
      for (int feature : picture.features[joint]) sum.add(weights[layer][feature]);
      for (int link = 0; layer && link < FROM_BOARD; link++) {
        if (!picture.sources[joint][link].size) continue;
        Row input = {};
        for (int source : picture.sources[joint][link]) input.add(states[layer - 1][source]);
        sum.add_product(heard[layer][joint][link] = input, matrix(layer, link));
      }
      sum.keep_where_positive(sum);
      pooled[layer].add(states[layer][joint] = sum, POOLED);
    }
  }

  Chances forward(const Picture& picture) {
    for (int layer = 0; layer <= VERDICT; layer++) {
      if (layer < JOINT_LAYERS) forward_joints(picture, layer);
      Row sum = {};
      for (int feature : picture.of_board) sum.add(weights[layer][feature]);
      if (layer) sum.add_product(states[layer - 1][BOARD], matrix(layer, BOARD_ITSELF));
      if (layer && layer <= JOINT_LAYERS)
        sum.add_product(pooled[layer - 1], matrix(layer, FROM_JOINTS));
      if (layer < VERDICT) sum.keep_where_positive(sum);
      states[layer][BOARD] = sum;
    }
    Chances chances;
    for (int i = 0; i < NEEDS; i++) chances[i] = 1 / (1 + std::exp(-states[VERDICT][BOARD][i]));
    return chances;
  }

  // After `forward`. A cut hears the board and its ends, and half of its numbers speak for it.
  void taste(const Graph& graph, const Picture& picture, Choice& choice) {
    Row shared = {}, *told = states[TASTE];
    shared.add_product(states[VERDICT - 1][BOARD], matrix(TASTE, FROM_BOARD));
    told[GROUND] = {};
    for (int joint : picture.joints)
      (told[joint] = {}).add_product(states[JOINT_LAYERS - 1][joint], matrix(TASTE, ITSELF));
    for (int c = 0; c < choice.count; c++) {
      Chain chain = graph.chains[choice.cuts[c]];
      Row& sum = tasted[c] = shared;
      sum.add(weights[TASTE][feature_of(graph, chain)]);
      for (int end : {chain.high, chain.low}) sum.add(told[end]);
      sum.keep_where_positive(sum);
      choice.shares[c] = 0;
      for (int i = 0; i < WIDTH; i++) choice.shares[c] += side_of(i) * sum[i];
    }
    choice.share_out();
  }

  static float side_of(int i) { return i < WIDTH / 2 ? 0.25f : -0.25f; }

  using Blame = Row[LAYERS][NODES];

  void blame_taste(const Graph& graph, const Picture& picture, const Choice& wanted, Blame& blame) {
    Choice given = wanted;
    taste(graph, picture, given);
    Row shared = {};
    for (int c = 0; c < wanted.count; c++) {
      Chain chain = graph.chains[wanted.cuts[c]];
      Row own;
      for (int i = 0; i < WIDTH; i++)
        own[i] = TASTE_SHARE * side_of(i) * (given.shares[c] - wanted.shares[c]);
      own.keep_where_positive(tasted[c]);
      gradient[TASTE][feature_of(graph, chain)].add(own);
      shared.add(own);
      for (int end : {chain.high, chain.low}) blame[TASTE][end].add(own);
    }
    blame[VERDICT - 1][BOARD] = pass_back(TASTE, FROM_BOARD, states[VERDICT - 1][BOARD], shared);
    for (int joint : picture.joints)
      blame[JOINT_LAYERS - 1][joint] =
          pass_back(TASTE, ITSELF, states[JOINT_LAYERS - 1][joint], blame[TASTE][joint]);
  }

  void blame_joints(const Picture& picture, int layer, Blame& blame) {
    Row shared = {};
    Row of_all = pass_back(layer + 1, FROM_JOINTS, pooled[layer], blame[layer + 1][BOARD]);
    for (int joint : picture.joints) {
      Row own = blame[layer][joint];
      own.add(of_all, POOLED);
      own.keep_where_positive(states[layer][joint]);
      shared.add(own);
      for (int feature : picture.features[joint]) gradient[layer][feature].add(own);
      for (int link = 0; layer && link < FROM_BOARD; link++) {
        if (!picture.sources[joint][link].size) continue;
        Row passed = pass_back(layer, link, heard[layer][joint][link], own);
        for (int source : picture.sources[joint][link]) blame[layer - 1][source].add(passed);
      }
    }
    if (layer)
      blame[layer - 1][BOARD].add(pass_back(layer, FROM_BOARD, states[layer - 1][BOARD], shared));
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

  // Also gives each cut of the choice its share.
  Chances chances(const Graph& graph, Choice& choice) {
    Picture picture(graph);
    Chances chances = forward(picture);
    taste(graph, picture, choice);
    return chances;
  }

  // Adds the gradient of both cross-entropies, and returns that of the chances.
  float learn(const Graph& graph, const Chances& wanted, const Choice& choice) {
    Picture picture(graph);
    Chances given = forward(picture);
    Blame blame = {};
    float loss = 0;
    for (int i = 0; i < NEEDS; i++) {
      blame[VERDICT][BOARD][i] = given[i] - wanted[i];
      loss -=
          wanted[i] * std::log(given[i] + 1e-6f) + (1 - wanted[i]) * std::log(1.000001f - given[i]);
    }
    if (choice.count) blame_taste(graph, picture, choice, blame);
    for (int layer = VERDICT; layer >= 0; layer--) {
      Row& own = blame[layer][BOARD];
      if (layer < VERDICT) own.keep_where_positive(states[layer][BOARD]);
      for (int feature : picture.of_board) gradient[layer][feature].add(own);
      if (layer)
        blame[layer - 1][BOARD].add(pass_back(layer, BOARD_ITSELF, states[layer - 1][BOARD], own));
      if (layer < JOINT_LAYERS) blame_joints(picture, layer, blame);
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
