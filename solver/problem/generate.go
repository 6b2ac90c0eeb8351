package problem

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/podium/podium/solver/words"
)

// A Shape is a named kind of test. Its size is the input's n unless Catches
// says otherwise.
type Shape struct {
	Name    string
	Catches string

	Min, Default int
	Contest      int // the largest size within the contest's limits
	Max          int
}

// A Generator makes the tests of a shape.
type Generator[Input any] struct {
	Shape
	Make func(size int, seed uint64) Input
}

// A Recipe names a generated test. Its text is the same on every platform and
// in every release.
type Recipe struct {
	Shape string
	Size  int
	Seed  uint64
}

func (r Recipe) String() string {
	return fmt.Sprintf("--shape %s --size %d --seed %d", r.Shape, r.Size, r.Seed)
}

// FreshSeed picks a seed that is short enough to type.
func FreshSeed() uint64 { return rand.Uint64N(1_000_000) }

// Shape returns the shape with the given name.
func (p Problem) Shape(name string) (Shape, error) {
	var names []string
	for _, shape := range p.Shapes {
		if shape.Name == name {
			return shape, nil
		}
		names = append(names, shape.Name)
	}
	return Shape{}, words.Say("%s has no shape %.40q; choose from %s", p.ID, name, strings.Join(names, ", "))
}

// CheckRecipe reports why r cannot be generated, without trying.
func (p Problem) CheckRecipe(r Recipe) error {
	shape, err := p.Shape(r.Shape)
	if err == nil && (r.Size < shape.Min || r.Size > shape.Max) {
		return words.Say("size %s is outside the limits of the shape %s: %d to %s",
			words.Number(r.Size), shape.Name, shape.Min, words.Number(shape.Max))
	}
	return err
}

// Generate returns the text of a recipe.
func (p Problem) Generate(r Recipe) (string, error) {
	if err := p.CheckRecipe(r); err != nil {
		return "", err
	}
	return p.generate(r), nil
}

func (s *Spec[Input, Answer]) generate(r Recipe) string {
	i := slices.IndexFunc(s.Generators, func(g Generator[Input]) bool { return g.Name == r.Shape })
	return s.Generators[i].Make(r.Size, r.Seed).String()
}
