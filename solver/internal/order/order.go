// Package order ranks numbers in linear time.
package order

import (
	"math/bits"
	"slices"
)

// Descending returns the indexes of keys from the highest key to the lowest.
// Equal keys keep their order. Keys must not be negative.
//
// It is a radix sort from the lowest digit up. Digits are about as wide as
// len(keys), so a pass costs O(len(keys)), and one pass is enough when the keys
// span no more than that.
func Descending(keys []int32) []int32 {
	if len(keys) == 0 {
		return nil
	}
	top := slices.Max(keys)
	span := max(1, bits.Len32(uint32(top-slices.Min(keys))))
	widest := min(max(bits.Len(uint(len(keys))), 4), 16)
	passes := (span + widest - 1) / widest
	width := (span + passes - 1) / passes

	starts := make([]int32, 1<<width)
	mask := int32(len(starts) - 1)
	var sorted, spare []int32
	for shift := 0; shift < span; shift += width {
		clear(starts)
		for _, key := range keys {
			starts[digitOf(top-key, shift, mask)]++
		}
		var before int32
		for digit, count := range starts {
			starts[digit] = before
			before += count
		}
		if spare == nil {
			spare = make([]int32, len(keys))
		}
		for position := range keys {
			i := int32(position)
			if sorted != nil {
				i = sorted[position]
			}
			digit := digitOf(top-keys[i], shift, mask)
			spare[starts[digit]] = i
			starts[digit]++
		}
		sorted, spare = spare, sorted
	}
	return sorted
}

// digitOf returns the bits of n that mask selects after a shift. The shift is below 32,
// and saying so spares the compiler a check for each key.
func digitOf(n int32, shift int, mask int32) int32 { return (n >> (shift & 31)) & mask }

// Sorted returns the keys themselves from the highest to the lowest. Where they
// are dense it only counts them.
func Sorted(keys []int32) []int32 {
	var ceiling int32 // at least the highest key, and less than twice that
	for _, key := range keys {
		ceiling |= key
	}
	if int(ceiling) >= len(keys) {
		sorted := Descending(keys)
		for place, i := range sorted {
			sorted[place] = keys[i]
		}
		return sorted
	}

	counts := make([]int32, ceiling+1)
	for _, key := range keys {
		counts[key]++
	}
	sorted := make([]int32, len(keys))
	end := len(keys)
	for key, count := range counts {
		run := sorted[end-int(count) : end]
		for i := range run {
			run[i] = int32(key)
		}
		end -= len(run)
	}
	return sorted
}
