// Trains the network by self-play.
//
//   train GAMES FILE START...
//
// Each game begins at one of the STARTs, which are written as ROWS,COLUMNS,WALLS.
// A game's last positions are solved, and each earlier one learns from its search and from the
// position after it (TD-lambda). The policy learns from each move's value. FILE gets the weights as
// floats, by layer, row and column, every so often and at the end. If it has some already, training
// goes on from those.
#include <cstdio>
#include <fstream>
#include <memory>

#include "search.h"
#include "solver.h"

// These count the short moves that are left.
constexpr int MOVES_AFTER_OPENING = 64, MOST_MOVES_TO_LEARN = 56;
constexpr int MOST_MOVES_TO_SOLVE = 18, FEWEST_MOVES_TO_PLAY = 10;
// The first games look only one move ahead, which teaches a young network as much for less.
constexpr float SHALLOW_SHARE = 0.4f;
constexpr int SIMULATIONS = 64;
// A move that was not played is learned from after so many visits.
constexpr int WELL_VISITED = 12;
constexpr int SMALL_BOXES = 36;  // A board with more is a large one.
constexpr int BUFFER_SIZE = 400'000, BATCH_SIZE = 320, REPORT_EVERY = 5000;
constexpr float LEARNING_RATE = 0.002f, LAMBDA = 0.6f, EXPLORATION = 0.1f;
// A move's share of the policy target grows with its value, and with its share so far.
constexpr float SHARPNESS = 14, PRIOR_WEIGHT = 0.4f;
constexpr float DOUBT = 0.1f;  // This is taken off a value that rests on one evaluation.

struct Start {
  int rows, cols, walls;
};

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
  int value = solver.value(graph, guess - ((guess ^ graph.boxes) & 1), LEAST_MARGIN,
                           LEAST_MARGIN + MARGINS - 1);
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

// On a large board, Master opens with safe lines that make long chains, and others may not. So each
// line here is the best of a few random ones, and their number varies from game to game.
void play_opening(Graph& graph, int& lead) {
  int choice = 1 << below(6);
  while (graph.count_short_chains() > MOVES_AFTER_OPENING) {
    std::vector<int> safe;
    for (int at = 0; at < graph.count; at++)
      if (!graph.chains[at].length) safe.push_back(at);
    if (safe.empty()) break;
    Graph best = graph;
    for (int i = 0; i < choice; i++) {
      Graph rest = graph;
      rest.cut(safe[below(safe.size())]);
      if (rest.count_short_chains() < best.count_short_chains()) best = rest;
    }
    graph = best;
    lead = -lead;
  }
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

int main(int count, char** arguments) {
  int games = std::atoi(arguments[1]);
  const char* path = arguments[2];
  std::ifstream(path, std::ios::binary).read((char*)network->weights, sizeof network->weights);
  std::vector<Start> starts;
  for (int i = 3; i < count; i++) {
    Start& start = starts.emplace_back();
    std::sscanf(arguments[i], "%d,%d,%d", &start.rows, &start.cols, &start.walls);
  }

  double loss = 0;
  for (int game = 1; game <= games; game++) {
    auto [rows, cols, walls] = starts[below(starts.size())];
    int head_start = below(10) ? 0 : below(9) - 4;
    int random_moves = below(walls || rows == 4 ? 8 : 16);
    int simulations = game > SHALLOW_SHARE * games ? SIMULATIONS : 0;
    Graph graph = empty_board(rows, cols, walls);
    if (rows * cols > SMALL_BOXES) play_opening(graph, head_start);
    play(graph, head_start, random_moves, simulations);
    for (int i = 0; i < BATCH_SIZE; i++) {
      const Example& example = replay_buffer[below(replay_buffer.size())];
      loss += network->learn(example.graph, example.chances, example.policy);
    }
    network->step(LEARNING_RATE * std::min(1.f, 0.01f + 1.2f * (games - game) / games));
    if (game % REPORT_EVERY && game < games) continue;
    std::fprintf(stderr, "game %d of %d: loss %.4f, and %.1f%% of solved positions predicted\n",
                 game, games, loss / (REPORT_EVERY * BATCH_SIZE), 100. * predicted / solved);
    loss = solved = predicted = 0;
    std::ofstream(path, std::ios::binary).write((char*)network->weights, sizeof network->weights);
  }
}
