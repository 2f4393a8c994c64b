// The PUCT search of game/ai/network/puct.py, which also sums up the chances of every margin.
#include "network.h"

constexpr float C_PUCT = 1.0f;
constexpr float FIRST_PLAY_REDUCTION = 0.05f;  // An untried move is taken to be this much worse.
constexpr float MARGIN_SHARE = 0.15f;          // The rest of a value is the chance of winning.
constexpr int MOST_MOVES_FOR_SACRIFICE = 40;   // With more short moves, nobody gives a box away.

// The chances of whoever gave `gift` boxes, from those of the opponent who then moves.
inline Chances parent_chances(const Chances& after, int gift) {
  Chances chances;
  for (int i = 0; i < MARGINS; i++)
    chances[i] = MARGINS - 1 - i < gift ? 0 : 1 - after[MARGINS - 1 - i - gift];
  return chances;
}

// What a position is worth, from 0 to 1, to a mover who leads by `lead`.
inline float value_of(const Chances& chances, int lead) {
  auto of_margin = [&](int i) { return chances[std::clamp(i - lead, 0, MARGINS - 1)]; };
  float win = (of_margin(-LEAST_MARGIN) + of_margin(1 - LEAST_MARGIN)) / 2;
  float sum = 0;
  for (int i = 0; i < MARGINS; i++) sum += of_margin(i);
  return win + MARGIN_SHARE * (sum / MARGINS - win);
}

struct Node {
  Graph graph;
  int lead, gift;  // The move that led here gave `gift` boxes.
  Chances chances;
  Policy policy;  // The likeliest move comes first, and `children` follow that order.
  std::vector<Node> children;
  int visits = 1;
  float first_value, value;

  Node(Network& network, const Graph& graph, int lead, int gift = 0)
      : graph(graph), lead(lead), gift(gift) {
    int cuts[MOST_CHAINS];
    int total = graph.short_cuts(cuts);
    auto is_safe = [&](int cut) { return graph.chains[cut].length == 0; };
    bool keeps_safe = total > MOST_MOVES_FOR_SACRIFICE && std::any_of(cuts, cuts + total, is_safe);
    for (int i = 0; i < total; i++)
      if (!keeps_safe || is_safe(cuts[i])) policy.cuts[policy.count++] = cuts[i];
    chances = policy.count ? network.chances(graph, policy) : network.chances(graph);
    first_value = value = value_of(chances, lead);
  }

  bool has_untried() const { return int(children.size()) < policy.count; }

  // Evaluates the position after the likeliest move that has not been tried.
  void add_child(Network& network) {
    if (children.empty()) sort_policy();
    Graph rest = graph;
    int given = rest.cut(policy.cuts[children.size()]);
    children.emplace_back(network, rest, given - lead, given);
    back_up();
  }

  // Follows the moves with the best sum of value and bonus, and evaluates one more position.
  void simulate(Network& network) {
    if (!policy.count) return void(visits++);  // Only long chains are left.
    if (children.empty()) return add_child(network);
    float bonus = C_PUCT * std::sqrt(visits);
    auto score = [&](int i) {
      return 1 - children[i].value + bonus * policy.priors[i] / (1 + children[i].visits);
    };
    int tried = children.size(), best = 0;
    for (int i = 1; i < tried; i++)
      if (score(i) > score(best)) best = i;
    if (has_untried() && value - FIRST_PLAY_REDUCTION + bonus * policy.priors[tried] > score(best))
      return add_child(network);
    children[best].simulate(network);
    back_up();
  }

  // The mean of the chances of every position that was evaluated here or below.
  Chances mean_chances() const {
    Chances sum = chances;
    int count = 1;
    for (const Node& child : children) {
      Chances through = parent_chances(child.mean_chances(), child.gift);
      for (int i = 0; i < MARGINS; i++) sum[i] += child.visits * through[i];
      count += child.visits;
    }
    for (float& chance : sum) chance /= count;
    return sum;
  }

 private:
  void sort_policy() {
    std::pair<float, uint8_t> moves[MOST_CHAINS];
    for (int i = 0; i < policy.count; i++) moves[i] = {policy.priors[i], policy.cuts[i]};
    std::sort(moves, moves + policy.count, std::greater());
    for (int i = 0; i < policy.count; i++) std::tie(policy.priors[i], policy.cuts[i]) = moves[i];
  }

  void back_up() {
    float sum = first_value;
    visits = 1;
    for (const Node& child : children) {
      sum += child.visits * (1 - child.value);
      visits += child.visits;
    }
    value = sum / visits;
  }
};
