// Trains the network by self-play.
//
//   train GAMES FILE
//
// A game's last positions are solved, and each earlier one learns from its search and from the
// position after it (TD-lambda). The policy learns from each move's value. FILE gets the weights as
// floats, by layer, row and column, every so often and at the end.
#include <cstdio>
#include <memory>

#include "search.h"
#include "solver.h"

// These count the short moves that are left.
constexpr int MOST_MOVES_TO_LEARN = 56, MOST_MOVES_TO_SOLVE = 18, FEWEST_MOVES_TO_PLAY = 10;
// The first games look only one move ahead, which teaches a young network as much for less.
constexpr float SHALLOW_SHARE = 0.4f;
constexpr int SIMULATIONS = 64;
// A move that was not played is learned from after so many visits.
constexpr int WELL_VISITED = 12;
constexpr int BUFFER_SIZE = 400'000, BATCH_SIZE = 320, REPORT_EVERY = 5000;
constexpr float LEARNING_RATE = 0.002f, LAMBDA = 0.6f, EXPLORATION = 0.1f;
// A move's share of the policy target grows with its value, and with its share so far.
constexpr float SHARPNESS = 14, PRIOR_WEIGHT = 0.4f;
constexpr float DOUBT = 0.1f;  // This is taken off a value that rests on one evaluation.

struct Start {
  int rows, cols, walls;
};
constexpr Start STARTS[] = {{5, 5, 0}, {5, 5, 0}, {5, 5, 0}, {5, 5, 0}, {5, 5, 0}, {5, 5, 0},
                            {5, 5, 0}, {5, 5, 0}, {5, 5, 0}, {6, 6, 0}, {6, 6, 0}, {6, 6, 0},
                            {6, 6, 0}, {4, 4, 0}, {4, 4, 0}, {4, 6, 0}, {5, 5, 2}, {5, 5, 4}};

struct Example {
  Graph graph;
  Chances chances;
  Policy policy;
};

std::mt19937 random_bits(1);
Solver solver;
auto network = std::make_unique<Network>(random_bits);
std::vector<Example> replay_buffer;
long examples = 0, solved = 0, predicted = 0;

int below(int limit) { return random_bits() % limit; }

void remember(const Example& example) {
  if (replay_buffer.size() < BUFFER_SIZE) replay_buffer.emplace_back();
  replay_buffer[examples++ % BUFFER_SIZE] = example;
}

Chances solve(const Graph& graph, const Policy& policy = {}) {
  Chances guessed = network->chances(graph), exact;
  int likely = std::count_if(guessed.begin(), guessed.end(), [](float c) { return c > 0.5f; });
  int guess = LEAST_MARGIN - 1 + likely;
  int value = solver.value(graph, guess - ((guess ^ graph.boxes) & 1));
  for (int i = 0; i < MARGINS; i++) exact[i] = value >= LEAST_MARGIN + i;
  solved++;
  predicted += (guessed[1 - LEAST_MARGIN] > 0.5f) == (value >= 1);
  remember({graph, exact, policy});
  return exact;
}

// Any short move, and nearly always a safe one if there is one.
int random_cut(const Graph& graph) {
  int cuts[MOST_CHAINS];
  int total = graph.short_cuts(cuts);
  int cut = cuts[below(total)];
  for (int tries = 0; tries < 8 && graph.chains[cut].length; tries++) cut = cuts[below(total)];
  return cut;
}

float move_value(const Node& child) { return 1 - child.value - DOUBT / std::sqrt(child.visits); }

Policy policy_target(const Node& root) {
  Policy target = root.policy;
  for (int i = 0; i < target.count; i++)
    target.priors[i] = SHARPNESS * (1 - root.children[i].value) +
                       PRIOR_WEIGHT * std::log(target.priors[i] + 1e-6f);
  target.softmax();
  return target;
}

// Plays on from a graph, and returns what it has learned of the mover's chances there.
Chances play(const Graph& graph, int lead, int random_moves, int simulations) {
  int cuts[MOST_CHAINS];
  int total = graph.short_cuts(cuts);
  if (total <= FEWEST_MOVES_TO_PLAY) return solve(graph);
  Graph explored = graph;
  int explored_lead = explored.cut(random_cut(graph)) - lead;
  if (total > MOST_MOVES_TO_LEARN) return play(explored, explored_lead, random_moves, simulations);
  if (random_moves && total > MOST_MOVES_TO_SOLVE)
    return play(explored, explored_lead, random_moves - 1, simulations);

  Node root(*network, graph, lead);
  while (root.has_untried()) root.add_child(*network);
  for (int i = 0; total > MOST_MOVES_TO_SOLVE && i < simulations; i++) root.simulate(*network);
  auto is_worse = [](const Node& a, const Node& b) { return move_value(a) < move_value(b); };
  const Node& best = *std::max_element(root.children.begin(), root.children.end(), is_worse);
  if (total <= MOST_MOVES_TO_SOLVE) {
    Chances exact = solve(graph, policy_target(root));
    solve(explored);
    if (below(4)) play(best.graph, best.lead, 0, 0);
    return exact;
  }

  for (const Node& child : root.children)
    if (&child != &best && child.visits >= WELL_VISITED)
      remember({child.graph, child.mean_chances(), {}});
  Chances target = parent_chances(best.mean_chances(), best.gift);
  if (below(100) < 100 * EXPLORATION) {
    play(explored, explored_lead, 0, simulations);
  } else {
    Chances later = parent_chances(play(best.graph, best.lead, 0, simulations), best.gift);
    for (int i = 0; i < MARGINS; i++) target[i] += LAMBDA * (later[i] - target[i]);
  }
  remember({graph, target, policy_target(root)});
  return target;
}

int main(int, char** arguments) {
  int games = std::atoi(arguments[1]);
  double loss = 0;
  for (int game = 1; game <= games; game++) {
    auto [rows, cols, walls] = STARTS[below(std::size(STARTS))];
    int head_start = below(10) ? 0 : below(9) - 4;
    int random_moves = below(walls || rows == 4 ? 8 : 16);
    int simulations = game > SHALLOW_SHARE * games ? SIMULATIONS : 0;
    play(empty_board(rows, cols, walls), head_start, random_moves, simulations);
    for (int i = 0; i < BATCH_SIZE; i++) {
      const Example& example = replay_buffer[below(replay_buffer.size())];
      loss += network->learn(example.graph, example.chances, example.policy);
    }
    network->step(LEARNING_RATE * std::min(1.f, 0.01f + 1.2f * (games - game) / games));
    if (game % REPORT_EVERY && game < games) continue;
    std::fprintf(stderr, "game %d of %d: loss %.4f, and %.1f%% of solved positions predicted\n",
                 game, games, loss / (REPORT_EVERY * BATCH_SIZE), 100. * predicted / solved);
    loss = solved = predicted = 0;
    FILE* file = std::fopen(arguments[2], "wb");
    std::fwrite(network->weights, sizeof network->weights, 1, file);
    std::fclose(file);
  }
}
