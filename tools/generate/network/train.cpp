// Trains the network by playing it against itself.
//
//   train GAMES FILE
//
// A game's last positions are solved, and each earlier one learns from the one after it
// (TD-lambda). The policy learns from how the graph is valued after each cut. FILE gets the weights
// as floats, by layer, row and column, every so often and at the end.
#include <cstdio>
#include <memory>

#include "network.h"
#include "solver.h"

// In short cuts left. Nobody sacrifices when far from the end.
constexpr int LEARNED_FROM = 54, FAR = 40, SOLVED_FROM = 18, LEARNED_TO = 10;
constexpr int BUFFER_SIZE = 400'000, BATCH = 256, BATCHES = 2, REPORT_EVERY = 5000;
constexpr float LEARNING_RATE = 0.002f, LAMBDA = 0.6f, EXPLORATION = 0.12f;
constexpr float SHARPNESS = 8;  // how much a cut's share grows with its appeal

struct Start {
  int rows, cols, walls;
};
constexpr Start STARTS[] = {{5, 5, 0}, {5, 5, 0}, {5, 5, 0}, {5, 5, 0}, {5, 5, 0}, {5, 5, 0},
                            {5, 5, 0}, {5, 5, 0}, {6, 6, 0}, {6, 6, 0}, {6, 6, 0}, {7, 7, 0},
                            {4, 4, 0}, {4, 6, 0}, {5, 7, 0}, {5, 5, 2}, {5, 5, 4}, {6, 6, 4}};

struct Example {
  Graph graph;
  Chances wanted;
  Policy policy;
};

std::mt19937 random_bits(1);
Solver solver;
auto network = std::make_unique<Network>(random_bits);
std::vector<Example> replay_buffer;
long examples = 0, asked = 0, right = 0;

int below(int limit) { return random_bits() % limit; }

void remember(const Example& example) {
  if (replay_buffer.size() < BUFFER_SIZE) replay_buffer.emplace_back();
  replay_buffer[examples++ % BUFFER_SIZE] = example;
}

// The chances of whoever gave `gift` boxes, from those of the opponent who then moves.
Chances before(const Chances& after, int gift) {
  Chances chances;
  for (int i = 0; i < MARGINS; i++)
    chances[i] = MARGINS - 1 - i < gift ? 0 : 1 - after[MARGINS - 1 - i - gift];
  return chances;
}

// A win counts in full, a draw by half, and the margin a little.
float appeal(const Chances& chances, int lead) {
  auto of = [&](int need) { return chances[std::clamp(need - LEAST_MARGIN, 0, MARGINS - 1)]; };
  return of(1 - lead) + of(-lead) + 0.03f * std::accumulate(chances.begin(), chances.end(), 0.f);
}

Chances solve(const Graph& graph, const Policy& policy = {}) {
  Chances guessed = network->chances(graph), exact;
  int guess = LEAST_MARGIN - 1 +
              std::count_if(guessed.begin(), guessed.end(), [](float c) { return c > 0.5f; });
  int value = solver.value(graph, guess - ((guess ^ graph.boxes) & 1));
  for (int i = 0; i < MARGINS; i++) exact[i] = value >= LEAST_MARGIN + i;
  asked++;
  right += (guessed[1 - LEAST_MARGIN] > 0.5f) == (value >= 1);
  remember({graph, exact, policy});
  return exact;
}

// Plays on from a graph, and returns what it has learned of the mover's chances there.
Chances play(const Graph& graph, int lead, int random_lines) {
  int cuts[MOST_CHAINS], total = graph.short_cuts(cuts);
  if (total <= LEARNED_TO) return solve(graph);
  int chosen = cuts[below(total)];
  for (int tries = 0; tries < 8 && graph.chains[chosen].length; tries++)
    chosen = cuts[below(total)];
  Graph other = graph;
  int other_gift = other.cut(chosen);
  if (total > LEARNED_FROM) return play(other, other_gift - lead, random_lines);
  if (random_lines && total > SOLVED_FROM) return play(other, other_gift - lead, random_lines - 1);

  Graph best;
  Chances hoped;
  Policy policy;
  int best_gift = 0;
  for (int i = 0; i < total; i++) {
    if (total > FAR && graph.chains[cuts[i]].length && cuts[i] != chosen) continue;
    Graph rest = graph;
    int gift = rest.cut(cuts[i]);
    Chances chances = before(network->chances(rest), gift);
    if (!policy.count || appeal(chances, lead) > appeal(hoped, lead)) {
      best = rest;
      hoped = chances;
      best_gift = gift;
    }
    policy.cuts[policy.count] = cuts[i];
    policy.priors[policy.count++] = SHARPNESS * appeal(chances, lead);
  }
  policy.softmax();
  if (total <= SOLVED_FROM) {
    Chances exact = solve(graph, policy);
    solve(other);
    play(best, best_gift - lead, 0);
    return exact;
  }
  if (below(100) < 100 * EXPLORATION) {
    play(other, other_gift - lead, 0);
  } else {
    Chances met = before(play(best, best_gift - lead, 0), best_gift);
    for (int i = 0; i < MARGINS; i++) hoped[i] += LAMBDA * (met[i] - hoped[i]);
  }
  remember({graph, hoped, policy});
  return hoped;
}

int main(int, char** arguments) {
  int games = std::atoi(arguments[1]);
  double loss = 0;
  for (int game = 1; game <= games; game++) {
    auto [rows, cols, walls] = STARTS[below(std::size(STARTS))];
    int head_start = below(8) ? 0 : below(9) - 4;
    play(empty_board(rows, cols, walls), head_start, below(walls ? 8 : 18));
    for (int batch = 0; batch < BATCHES; batch++) {
      for (int i = 0; i < BATCH; i++) {
        const Example& example = replay_buffer[below(replay_buffer.size())];
        loss += network->learn(example.graph, example.wanted, example.policy);
      }
      network->step(LEARNING_RATE * std::min(1.f, 0.01f + 1.4f * (games - game) / games));
    }
    if (game % REPORT_EVERY && game < games) continue;
    std::fprintf(stderr, "game %d of %d: loss %.4f, and %.1f%% of solved positions foreseen\n",
                 game, games, loss / (REPORT_EVERY * BATCHES * BATCH), 100. * right / asked);
    loss = asked = right = 0;
    FILE* file = std::fopen(arguments[2], "wb");
    std::fwrite(network->weights, sizeof network->weights, 1, file);
    std::fclose(file);
  }
}
