// Prints what the trainer makes of positions, so that a test can compare that with Python.
//
//   probe WEIGHTS
//
// Each row of input is a board's rows and columns, and then each cut as its two ends and its
// length. Each row of output is JSON, with the features, the chances and the policy.
#include <fstream>
#include <iostream>
#include <memory>
#include <sstream>
#include <utility>

#include "network.h"

Graph read_graph(const std::string& text) {
  std::istringstream numbers(text);
  int rows, cols, high, low, length;
  numbers >> rows >> cols;
  Graph graph = empty_board(rows, cols, 0);
  while (numbers >> high >> low >> length) {
    int code = Chain{uint8_t(high), uint8_t(low), uint8_t(length)}.code();
    auto is_it = [&](Chain chain) { return chain.code() == code; };
    graph.cut(std::find_if(graph.chains, graph.chains + graph.count, is_it) - graph.chains);
  }
  return graph;
}

template <class Numbers>
void print_list(const Numbers& numbers) {
  const char* separator = "";
  std::cout << "[";
  for (auto number : numbers) std::cout << std::exchange(separator, ",") << +number;
  std::cout << "]";
}

int main(int, char** arguments) {
  std::mt19937 unused;
  auto network = std::make_unique<Network>(unused);
  std::ifstream file(arguments[1], std::ios::binary);
  file.read((char*)network->weights, sizeof network->weights);
  for (std::string text; std::getline(std::cin, text);) {
    Graph graph = read_graph(text);
    Features features(graph);
    int cuts[MOST_CHAINS];
    Policy policy;
    policy.count = graph.short_cuts(cuts);
    std::copy(cuts, cuts + policy.count, policy.cuts);
    std::cout << "{\"chances\":";
    print_list(network->chances(graph, policy));
    std::cout << ",\"priors\":";
    print_list(std::vector<float>(policy.priors, policy.priors + policy.count));
    std::cout << ",\"features\":[";
    print_list(features.of_board);
    for (int joint : features.joints) {
      std::cout << ",";
      print_list(features.of_joints[joint]);
    }
    std::cout << "]}\n";
  }
}
