// The network of game/ai/network/model.py, which describes it, with what it takes to learn.
#include <array>
#include <cmath>
#include <random>

#include "encoding.h"
#include "row.h"

constexpr int JOINT_LAYERS = 4, VALUE_HEAD = 6, POLICY_HEAD = 7, LAYERS = 8;
constexpr int MARGINS = 16, LEAST_MARGIN = -7;
constexpr int ROWS = FEATURES + LINKS * WIDTH;
constexpr float POOLED = 0.25f;        // This keeps the sum over all joints in scale.
constexpr float POLICY_WEIGHT = 0.5f;  // The policy counts so much in the loss, and the value 1.

// The chances that the mover gains at least LEAST_MARGIN, at least one more, and so on.
using Chances = std::array<float, MARGINS>;

// Some of a graph's cuts, each with its prior. Those add up to one.
struct Policy {
  int count = 0;
  uint8_t cuts[MOST_CHAINS];
  float priors[MOST_CHAINS];

  // Turns logits into priors.
  void softmax() {
    float most = *std::max_element(priors, priors + count), total = 0;
    for (int i = 0; i < count; i++) total += priors[i] = std::exp(priors[i] - most);
    for (int i = 0; i < count; i++) priors[i] /= total;
  }
};

class Network {
  Row gradient[LAYERS][ROWS] = {}, momentum[LAYERS][ROWS] = {}, second_moment[LAYERS][ROWS] = {};
  Row transposed[LAYERS][LINKS][WIDTH] = {};  // The backward pass uses these.
  Row activations[LAYERS][NODES], received[JOINT_LAYERS][NODES][FROM_BOARD], pooled[LAYERS];
  Row move_activations[MOST_CHAINS];
  int steps = 0;

  Row* matrix(int layer, int link) { return weights[layer] + FEATURES + link * WIDTH; }

  // Undoes `add_product`: adds to the matrix's gradient, and returns the input's deltas.
  Row backward_product(int layer, int link, const Row& input, const Row& deltas) {
    Row passed = {}, own = deltas;
    for (int i = 0; i < WIDTH; i++) gradient[layer][FEATURES + link * WIDTH + i].add(own, input[i]);
    passed.add_product(deltas, transposed[layer][link]);
    return passed;
  }

  void forward_joints(const Features& features, int layer) {
    Row shared = {};
    if (layer) shared.add_product(activations[layer - 1][BOARD], matrix(layer, FROM_BOARD));
    pooled[layer] = {};
    for (int joint : features.joints) {
      Row sum = shared;
      for (int feature : features.of_joints[joint]) sum.add(weights[layer][feature]);
      for (int link = 0; layer && link < FROM_BOARD; link++) {
        if (!features.senders[joint][link].size) continue;
        Row input = {};
        for (int sender : features.senders[joint][link]) input.add(activations[layer - 1][sender]);
        sum.add_product(received[layer][joint][link] = input, matrix(layer, link));
      }
      sum.mask_by_relu(sum);
      pooled[layer].add(activations[layer][joint] = sum, POOLED);
    }
  }

  Chances forward(const Features& features) {
    for (int layer = 0; layer <= VALUE_HEAD; layer++) {
      if (layer < JOINT_LAYERS) forward_joints(features, layer);
      Row sum = {};
      for (int feature : features.of_board) sum.add(weights[layer][feature]);
      if (layer) sum.add_product(activations[layer - 1][BOARD], matrix(layer, BOARD_ITSELF));
      if (layer && layer <= JOINT_LAYERS)
        sum.add_product(pooled[layer - 1], matrix(layer, FROM_JOINTS));
      if (layer < VALUE_HEAD) sum.mask_by_relu(sum);
      activations[layer][BOARD] = sum;
    }
    Chances chances;
    for (int i = 0; i < MARGINS; i++)
      chances[i] = 1 / (1 + std::exp(-activations[VALUE_HEAD][BOARD][i]));
    return chances;
  }

  // After `forward`. A cut reads the board and its ends. Half of its row adds to its logit.
  void forward_policy(const Graph& graph, const Features& features, Policy& policy) {
    Row shared = {}, *from_end = activations[POLICY_HEAD];
    shared.add_product(activations[VALUE_HEAD - 1][BOARD], matrix(POLICY_HEAD, FROM_BOARD));
    from_end[GROUND] = {};
    for (int joint : features.joints)
      (from_end[joint] = {})
          .add_product(activations[JOINT_LAYERS - 1][joint], matrix(POLICY_HEAD, ITSELF));
    for (int c = 0; c < policy.count; c++) {
      Chain chain = graph.chains[policy.cuts[c]];
      Row& sum = move_activations[c] = shared;
      sum.add(weights[POLICY_HEAD][feature_of(graph, chain)]);
      for (int end : {chain.high, chain.low}) sum.add(from_end[end]);
      sum.mask_by_relu(sum);
      policy.priors[c] = 0;
      for (int i = 0; i < WIDTH; i++) policy.priors[c] += sign_of(i) * sum[i];
    }
    policy.softmax();
  }

  static float sign_of(int i) { return i < WIDTH / 2 ? 0.25f : -0.25f; }

  using Deltas = Row[LAYERS][NODES];

  void backward_policy(const Graph& graph, const Features& features, const Policy& wanted,
                       Deltas& deltas) {
    Policy given = wanted;
    forward_policy(graph, features, given);
    Row shared = {};
    for (int c = 0; c < wanted.count; c++) {
      Chain chain = graph.chains[wanted.cuts[c]];
      Row own;
      for (int i = 0; i < WIDTH; i++)
        own[i] = POLICY_WEIGHT * sign_of(i) * (given.priors[c] - wanted.priors[c]);
      own.mask_by_relu(move_activations[c]);
      gradient[POLICY_HEAD][feature_of(graph, chain)].add(own);
      shared.add(own);
      for (int end : {chain.high, chain.low}) deltas[POLICY_HEAD][end].add(own);
    }
    deltas[VALUE_HEAD - 1][BOARD] =
        backward_product(POLICY_HEAD, FROM_BOARD, activations[VALUE_HEAD - 1][BOARD], shared);
    for (int joint : features.joints)
      deltas[JOINT_LAYERS - 1][joint] = backward_product(
          POLICY_HEAD, ITSELF, activations[JOINT_LAYERS - 1][joint], deltas[POLICY_HEAD][joint]);
  }

  void backward_joints(const Features& features, int layer, Deltas& deltas) {
    Row shared = {};
    Row of_all = backward_product(layer + 1, FROM_JOINTS, pooled[layer], deltas[layer + 1][BOARD]);
    for (int joint : features.joints) {
      Row own = deltas[layer][joint];
      own.add(of_all, POOLED);
      own.mask_by_relu(activations[layer][joint]);
      shared.add(own);
      for (int feature : features.of_joints[joint]) gradient[layer][feature].add(own);
      for (int link = 0; layer && link < FROM_BOARD; link++) {
        if (!features.senders[joint][link].size) continue;
        Row passed = backward_product(layer, link, received[layer][joint][link], own);
        for (int sender : features.senders[joint][link]) deltas[layer - 1][sender].add(passed);
      }
    }
    if (layer)
      deltas[layer - 1][BOARD].add(
          backward_product(layer, FROM_BOARD, activations[layer - 1][BOARD], shared));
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

  Chances chances(const Graph& graph) { return forward(Features(graph)); }

  // Also gives each cut of the policy its share.
  Chances chances(const Graph& graph, Policy& policy) {
    Features features(graph);
    Chances chances = forward(features);
    forward_policy(graph, features, policy);
    return chances;
  }

  // Adds the gradient of both cross-entropies, and returns that of the chances.
  float learn(const Graph& graph, const Chances& wanted, const Policy& policy) {
    Features features(graph);
    Chances given = forward(features);
    Deltas deltas = {};
    float loss = 0;
    for (int i = 0; i < MARGINS; i++) {
      deltas[VALUE_HEAD][BOARD][i] = given[i] - wanted[i];
      loss -=
          wanted[i] * std::log(given[i] + 1e-6f) + (1 - wanted[i]) * std::log(1.000001f - given[i]);
    }
    if (policy.count) backward_policy(graph, features, policy, deltas);
    for (int layer = VALUE_HEAD; layer >= 0; layer--) {
      Row& own = deltas[layer][BOARD];
      if (layer < VALUE_HEAD) own.mask_by_relu(activations[layer][BOARD]);
      for (int feature : features.of_board) gradient[layer][feature].add(own);
      if (layer)
        deltas[layer - 1][BOARD].add(
            backward_product(layer, BOARD_ITSELF, activations[layer - 1][BOARD], own));
      if (layer < JOINT_LAYERS) backward_joints(features, layer, deltas);
    }
    return loss / MARGINS;
  }

  // One step of Adam, with weight decay.
  void step(float rate) {
    float warm = std::min(1.f, ++steps / 500.f);
    for (int layer = 0; layer < LAYERS; layer++)
      for (int row = 0; row < ROWS; row++) {
        Row &g = gradient[layer][row], &m = momentum[layer][row];
        Row &p = second_moment[layer][row], &w = weights[layer][row];
        for (int i = 0; i < WIDTH; i++) {
          m[i] = 0.9f * m[i] + 0.1f * g[i];
          p[i] = 0.995f * p[i] + 0.005f * g[i] * g[i];
          g[i] = 0;
          w[i] -= warm * rate * (m[i] / std::sqrt(p[i] + 1e-6f) + 0.02f * w[i]);
        }
        if (row < FEATURES) continue;
        for (int i = 0; i < WIDTH; i++)
          transposed[layer][(row - FEATURES) / WIDTH][i][(row - FEATURES) % WIDTH] = w[i];
      }
  }
};
