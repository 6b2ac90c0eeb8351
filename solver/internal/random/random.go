// Package random feeds the test generators. Links name tests by their seed, so
// what it returns must never change; math/rand does not promise that.
package random

import (
	"fmt"
	"hash/fnv"
	"math/bits"

	"github.com/podium/podium/solver/problem"
)

// A Source is Steele, Lea and Flood's SplitMix64.
type Source struct{ state uint64 }

// Generator gives generate a source that depends on shape, size and seed.
func Generator[Input any](shape problem.Shape, generate func(r *Source, size int) Input) problem.Generator[Input] {
	return problem.Generator[Input]{Shape: shape, Make: func(size int, seed uint64) Input {
		hash := fnv.New64a()
		_, _ = fmt.Fprintf(hash, "%s %d %d", shape.Name, size, seed) // a hash cannot fail
		return generate(&Source{hash.Sum64()}, size)
	}}
}

// next returns 64 random bits. The shifts and constants are SplitMix64's own.
func (r *Source) next() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Between returns a number from low to high.
func (r *Source) Between(low, high int) int {
	// The high word of the product is next × count / 2⁶⁴, which is from 0 to count-1.
	count := uint64(high - low + 1)
	offset, _ := bits.Mul64(r.next(), count)
	return low + int(offset)
}

// Pick returns one of choices.
func (r *Source) Pick(choices ...int) int { return choices[r.Between(0, len(choices)-1)] }

// Numbers returns n numbers from low to high.
func (r *Source) Numbers(n, low, high int) []int32 {
	return Fill(n, func(int) int { return r.Between(low, high) })
}

// Picks returns n of choices.
func (r *Source) Picks(n int, choices ...int) []int32 {
	return Fill(n, func(int) int { return r.Pick(choices...) })
}

// Shuffle reorders numbers and returns them.
func (r *Source) Shuffle(numbers []int32) []int32 {
	for i := range numbers {
		j := r.Between(0, i)
		numbers[i], numbers[j] = numbers[j], numbers[i]
	}
	return numbers
}

// Permutation returns the n numbers from first on, shuffled.
func (r *Source) Permutation(n, first int) []int32 {
	return r.Shuffle(Fill(n, func(i int) int { return first + i }))
}

// Fill returns number(0) to number(n-1), called in that order.
func Fill(n int, number func(i int) int) []int32 {
	numbers := make([]int32, n)
	for i := range numbers {
		numbers[i] = int32(number(i))
	}
	return numbers
}
