// A row of numbers, kept in the processor's vectors. Nearly all of the training's time goes here.
constexpr int WIDTH = 32;

struct alignas(64) Row {
  using Part = float __attribute__((vector_size(__BIGGEST_ALIGNMENT__), may_alias));
  static constexpr int PARTS = WIDTH * sizeof(float) / sizeof(Part);
  Part parts[PARTS];

  float& operator[](int i) { return ((float*)parts)[i]; }
  float operator[](int i) const { return ((const float*)parts)[i]; }

  void add(const Row& other, float times = 1) {
#pragma GCC unroll 8
    for (int p = 0; p < PARTS; p++) parts[p] += times * other.parts[p];
  }

  void mask_by_relu(const Row& other) {
#pragma GCC unroll 8
    for (int p = 0; p < PARTS; p++) parts[p] = other.parts[p] > 0 ? parts[p] : 0;
  }

  // Two sums, so that each addition need not wait for the one before.
  void add_product(const Row& input, const Row* matrix) {
    Row even = *this, odd = {};
    for (int i = 0; i < WIDTH; i += 2) {
      even.add(matrix[i], input[i]);
      odd.add(matrix[i + 1], input[i + 1]);
    }
    even.add(odd);
    *this = even;
  }
};
