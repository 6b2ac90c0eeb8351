// Package shrink holds the steps that make a list of numbers smaller. Each step
// shortens the list or lowers its sum, so every chain of steps ends.
package shrink

import (
	"iter"
	"slices"

	"github.com/podium/podium/solver/internal/order"
)

// Steps yields smaller values, each behind a function that builds it.
type Steps[T any] = iter.Seq[func() T]

// Map wraps the result of each step.
func Map[From, To any](steps Steps[From], wrap func(From) To) Steps[To] {
	return func(yield func(func() To) bool) {
		for step := range steps {
			if !yield(func() To { return wrap(step()) }) {
				return
			}
		}
	}
}

// Each yields the steps of part(0) to part(n-1).
func Each[T any](n int, part func(i int) Steps[T]) Steps[T] {
	return func(yield func(func() T) bool) {
		for i := range n {
			for step := range part(i) {
				if !yield(step) {
					return
				}
			}
		}
	}
}

// Chain yields the steps of each of parts.
func Chain[T any](parts ...Steps[T]) Steps[T] {
	return Each(len(parts), func(i int) Steps[T] { return parts[i] })
}

// Remove drops runs of items, and leaves at least keep. It first cuts ever
// shorter ends, which finds a critical length in a few steps, and then tries
// runs of each length everywhere.
func Remove[T any](items []T, keep int) Steps[[]T] {
	return func(yield func(func() []T) bool) {
		n := len(items)
		drop := func(from, to int) bool {
			return yield(func() []T { return slices.Concat(items[:from], items[to:]) })
		}
		for length := n - keep; length > 0; length /= 2 {
			if !drop(n-length, n) {
				return
			}
		}
		for length := min(n-keep, (n+1)/2); length > 0; length /= 2 {
			for from := 0; from+length < n; from += length {
				if !drop(from, from+length) {
					return
				}
			}
		}
	}
}

// Lower reduces values, down to least: all at once, then all from some value up,
// which keeps their order and most differences, then one at a time.
func Lower(values []int32, least int32) Steps[[]int32] {
	return func(yield func(func() []int32) bool) {
		change := func(to func(i int, value int32) int32) bool {
			return yield(func() []int32 {
				changed := make([]int32, len(values))
				for i, value := range values {
					changed[i] = to(i, value)
				}
				return changed
			})
		}
		// lower tries taking room, then half of it and so on, off the chosen values.
		lower := func(room int32, chosen func(i int) bool) bool {
			for by := room; by > 0; by /= 2 {
				subtract := func(i int, value int32) int32 {
					if chosen(i) {
						return value - by
					}
					return value
				}
				if !change(subtract) {
					return false
				}
			}
			return true
		}

		if slices.Max(values) <= least {
			return
		}
		if !change(func(int, int32) int32 { return least }) {
			return
		}
		if !change(func(_ int, value int32) int32 { return (value + least) / 2 }) {
			return
		}
		distinct := slices.Compact(order.Sorted(values)) // from the highest down
		below := least
		for _, from := range slices.Backward(distinct) {
			if !lower(from-below, func(i int) bool { return values[i] >= from }) {
				return
			}
			below = from
		}
		for one, value := range values {
			if !lower(value-least, func(i int) bool { return i == one }) {
				return
			}
		}
	}
}
