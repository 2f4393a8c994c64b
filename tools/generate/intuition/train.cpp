// Trains the network by playing it against itself.
//
//   train GAMES FILE
//
// A game's last positions are solved, and each earlier one learns from the one after it
// (TD-lambda). The taste for a cut learns from how the graph looks after it. FILE gets the weights
// as floats, by layer, row and column, every so often and at the end.
#include <cstdio>
#include <memory>

#include "network.h"

// In short cuts left. Nobody sacrifices when far from the end.
constexpr int LEARNED_FROM = 54, FAR = 40, SOLVED_FROM = 18, LEARNED_TO = 10;
constexpr int MEMORY = 400'000, BATCH = 256, BATCHES = 2, REPORT_EVERY = 5000;
constexpr float RATE = 0.002f, LAMBDA = 0.6f, EXPLORING = 0.12f;
constexpr float SHARPNESS = 8;  // how much a cut's share grows with its appeal

struct Start {
  int rows, cols, walls;
};
constexpr Start STARTS[] = {{5, 5, 0}, {5, 5, 0}, {5, 5, 0}, {5, 5, 0}, {5, 5, 0}, {5, 5, 0},
                            {5, 5, 0}, {5, 5, 0}, {6, 6, 0}, {6, 6, 0}, {6, 6, 0}, {7, 7, 0},
                            {4, 4, 0}, {4, 6, 0}, {5, 7, 0}, {5, 5, 2}, {5, 5, 4}, {6, 6, 4}};

struct Lesson {
  Graph graph;
  Chances wanted;
  Choice choice;
};

std::mt19937 random_bits(1);
Solver solver;
auto network = std::make_unique<Network>(random_bits);
std::vector<Lesson> memory;
long lessons = 0, asked = 0, right = 0;

int below(int limit) { return random_bits() % limit; }

void remember(const Lesson& lesson) {
  if (memory.size() < MEMORY) memory.emplace_back();
  memory[lessons++ % MEMORY] = lesson;
}

// The chances of whoever gave `gift` boxes, from those of the opponent who then moves.
Chances before(const Chances& after, int gift) {
  Chances chances;
  for (int i = 0; i < NEEDS; i++)
    chances[i] = NEEDS - 1 - i < gift ? 0 : 1 - after[NEEDS - 1 - i - gift];
  return chances;
}

// A win counts in full, a draw by half, and the margin a little.
float appeal(const Chances& chances, int lead) {
  auto of = [&](int need) { return chances[std::clamp(need - LEAST_NEED, 0, NEEDS - 1)]; };
  return of(1 - lead) + of(-lead) + 0.03f * std::accumulate(chances.begin(), chances.end(), 0.f);
}

Chances solve(const Graph& graph, const Choice& choice = {}) {
  Chances guessed = network->chances(graph), exact;
  int guess = LEAST_NEED - 1 +
              std::count_if(guessed.begin(), guessed.end(), [](float c) { return c > 0.5f; });
  int value = solver.value(graph, guess - ((guess ^ graph.boxes) & 1));
  for (int i = 0; i < NEEDS; i++) exact[i] = value >= LEAST_NEED + i;
  asked++;
  right += (guessed[1 - LEAST_NEED] > 0.5f) == (value >= 1);
  remember({graph, exact, choice});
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
  Choice choice;
  int best_gift = 0;
  for (int i = 0; i < total; i++) {
    if (total > FAR && graph.chains[cuts[i]].length && cuts[i] != chosen) continue;
    Graph rest = graph;
    int gift = rest.cut(cuts[i]);
    Chances chances = before(network->chances(rest), gift);
    if (!choice.count || appeal(chances, lead) > appeal(hoped, lead)) {
      best = rest;
      hoped = chances;
      best_gift = gift;
    }
    choice.cuts[choice.count] = cuts[i];
    choice.shares[choice.count++] = SHARPNESS * appeal(chances, lead);
  }
  choice.share_out();
  if (total <= SOLVED_FROM) {
    Chances exact = solve(graph, choice);
    solve(other);
    play(best, best_gift - lead, 0);
    return exact;
  }
  if (below(100) < 100 * EXPLORING) {
    play(other, other_gift - lead, 0);
  } else {
    Chances met = before(play(best, best_gift - lead, 0), best_gift);
    for (int i = 0; i < NEEDS; i++) hoped[i] += LAMBDA * (met[i] - hoped[i]);
  }
  remember({graph, hoped, choice});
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
        const Lesson& lesson = memory[below(memory.size())];
        loss += network->learn(lesson.graph, lesson.wanted, lesson.choice);
      }
      network->step(RATE * std::min(1.f, 0.01f + 1.4f * (games - game) / games));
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
