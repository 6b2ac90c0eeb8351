// The parts of GCC's policy-based containers that contests use: the ordered tree and the hash tables.
#ifndef PODIUM_PB_DS_H
#define PODIUM_PB_DS_H

namespace __gnu_pbds {

struct null_type {};
using null_mapped_type = null_type;
struct rb_tree_tag {};
struct splay_tree_tag {};
struct ov_tree_tag {};
template <class, class, class, class> struct null_node_update {};
template <class, class, class, class> struct tree_order_statistics_node_update {};

template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>>
using gp_hash_table = std::conditional_t<std::is_same_v<Mapped, null_type>, std::unordered_set<Key, Hash, Equal>,
                                         std::unordered_map<Key, Mapped, Hash, Equal>>;
template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>>
using cc_hash_table = gp_hash_table<Key, Mapped, Hash, Equal>;

// A treap whose nodes know their sizes. With less_equal as the order it acts as GCC's tree does:
// equal keys are kept, find finds nothing, and the two bounds change places.
template <class Key, class Mapped, class Less = std::less<Key>, class Tag = rb_tree_tag,
          template <class, class, class, class> class Update = null_node_update>
class tree {
  static constexpr bool is_set = std::is_same_v<Mapped, null_type>;

 public:
  using key_type = Key;
  using size_type = size_t;
  using value_type = std::conditional_t<is_set, Key, std::pair<const Key, Mapped>>;

 private:
  struct Node;
  struct Links {
    Node* child[2] = {};
    Links* parent = nullptr;
    size_t size = 1;
  };
  struct Node : Links {
    value_type value;
    unsigned priority;
  };

 public:
  struct iterator {
    using iterator_category = std::bidirectional_iterator_tag;
    using value_type = tree::value_type;
    using difference_type = ptrdiff_t;
    using reference = std::conditional_t<is_set, const value_type&, value_type&>;
    using pointer = std::remove_reference_t<reference>*;

    Links* at = nullptr;

    reference operator*() const {
      PODIUM_CHECK(at->parent, "end", "", 0, 0);
      return static_cast<Node*>(at)->value;
    }
    pointer operator->() const { return &**this; }
    iterator& operator++() { return step(1); }
    iterator& operator--() { return step(0); }
    iterator operator++(int) { return std::exchange(*this, std::next(*this)); }
    iterator operator--(int) { return std::exchange(*this, std::prev(*this)); }
    bool operator==(const iterator&) const = default;

    iterator& step(bool side) {
      if (at->child[side]) {
        at = at->child[side];
        while (at->child[!side]) at = at->child[!side];
        return *this;
      }
      while (at->parent && at->parent->child[side] == at) at = at->parent;
      if (at->parent) at = at->parent;
      return *this;
    }
  };
  using const_iterator = iterator;
  using point_iterator = iterator;
  using reverse_iterator = std::reverse_iterator<iterator>;

  tree(Less order = Less()) : less(order) {}
  template <class It>
  tree(It first, It last) {
    for (; first != last; ++first) insert(*first);
  }
  tree(const tree& other) : less(other.less) {
    for (const value_type& value : other) insert(value);
  }
  tree& operator=(tree other) {
    swap(other);
    return *this;
  }
  ~tree() { clear(); }

  size_t size() const { return size_of(head.child[0]); }
  bool empty() const { return size() == 0; }
  iterator begin() const { return find_by_order(0); }
  iterator end() const { return {&head}; }
  reverse_iterator rbegin() const { return reverse_iterator(end()); }
  reverse_iterator rend() const { return reverse_iterator(begin()); }

  iterator lower_bound(const Key& key) const {
    return first_where([&](const Key& other) { return !less(other, key); });
  }
  iterator upper_bound(const Key& key) const {
    return first_where([&](const Key& other) { return less(key, other); });
  }
  iterator find(const Key& key) const {
    iterator found = lower_bound(key);
    return found == end() || less(key, key_of(*found)) ? end() : found;
  }

  iterator find_by_order(size_t order) const {
    for (Node* node = head.child[0]; node;) {
      size_t before = size_of(node->child[0]);
      if (order == before) return {node};
      bool side = order > before;
      if (side) order -= before + 1;
      node = node->child[side];
    }
    return end();
  }

  size_t order_of_key(const Key& key) const {
    size_t order = 0;
    for (Node* node = head.child[0]; node;) {
      bool side = !less(key, key_of(node->value)) && less(key_of(node->value), key);
      if (side) order += size_of(node->child[0]) + 1;
      node = node->child[side];
    }
    return order;
  }

  std::pair<iterator, bool> insert(const value_type& value) {
    Links* parent = &head;
    Node* before = nullptr;
    bool side = 0;
    while (Node* next = parent->child[side]) {
      parent = next;
      side = !less(key_of(value), key_of(next->value));
      if (side) before = next;
    }
    if (before && !less(key_of(before->value), key_of(value))) return {{before}, false};

    seed = seed * 6364136223846793005ULL + 1;
    Node* node = new Node{{}, value, unsigned(seed >> 32)};
    attach(parent, side, node);
    for (Links* above = parent; above != &head; above = above->parent) above->size++;
    while (node->parent != &head && static_cast<Node*>(node->parent)->priority < node->priority) lift(node);
    return {{node}, true};
  }

  auto& operator[](const Key& key) {
    if constexpr (is_set) return *insert(key).first;
    else return insert({key, Mapped()}).first->second;
  }

  iterator erase(iterator place) {
    if (place == end()) return place;
    Node* node = static_cast<Node*>(place.at);
    ++place;
    while (node->child[0] && node->child[1]) lift(node->child[node->child[1]->priority > node->child[0]->priority]);
    attach(node->parent, node->parent->child[1] == node, node->child[!node->child[0]]);
    for (Links* above = node->parent; above != &head; above = above->parent) above->size--;
    delete node;
    return place;
  }

  bool erase(const Key& key) {
    iterator found = find(key);
    if (found == end()) return false;
    erase(found);
    return true;
  }

  void clear() {
    destroy(head.child[0]);
    head.child[0] = nullptr;
  }

  void swap(tree& other) {
    Node* root = head.child[0];
    attach(&head, 0, other.head.child[0]);
    attach(&other.head, 0, root);
    std::swap(less, other.less);
    std::swap(seed, other.seed);
  }

 private:
  mutable Links head;  // stands for end(); the root is its left child
  mutable Less less;
  unsigned long long seed = 1;

  static size_t size_of(Node* node) { return node ? node->size : 0; }

  static const Key& key_of(const value_type& value) {
    if constexpr (is_set) return value;
    else return value.first;
  }

  static void attach(Links* parent, bool side, Node* node) {
    parent->child[side] = node;
    if (node) node->parent = parent;
  }

  // Rotates a node above its parent.
  static void lift(Node* node) {
    Node* parent = static_cast<Node*>(node->parent);
    bool side = parent->child[1] == node;
    attach(parent->parent, parent->parent->child[1] == parent, node);
    attach(parent, side, node->child[!side]);
    attach(node, !side, parent);
    node->size = parent->size;
    parent->size = size_of(parent->child[0]) + size_of(parent->child[1]) + 1;
  }

  static void destroy(Node* node) {
    if (!node) return;
    destroy(node->child[0]);
    destroy(node->child[1]);
    delete node;
  }

  template <class Test>
  iterator first_where(Test test) const {
    iterator found = end();
    for (Node* node = head.child[0]; node;) {
      bool passes = test(key_of(node->value));
      if (passes) found = {node};
      node = node->child[!passes];
    }
    return found;
  }
};

}  // namespace __gnu_pbds

#endif
