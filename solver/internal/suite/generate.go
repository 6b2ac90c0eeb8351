package suite

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/podium/podium/solver/problem"
)

// testShapes validates each shape across its range, and pins its bytes.
func (k Kit[Input, Answer]) testShapes(t *testing.T) {
	p := k.Spec.Problem()
	if len(p.Shapes) != len(k.Pinned) {
		t.Errorf("%d shapes, but %d are pinned", len(p.Shapes), len(k.Pinned))
	}
	for _, shape := range p.Shapes {
		hash := sha256.New()
		sizes := []int{shape.Contest, shape.Default, min(2*shape.Contest, shape.Max, 5000)}
		sizes = append(sizes, tinySizes(shape)...)
		for i, size := range sizes {
			const stride = 0x0123456789abcdef // so that the seeds use their high bits too
			r := problem.Recipe{Shape: shape.Name, Size: size, Seed: uint64(i) * stride}
			text, err := p.Generate(r)
			if err == nil && size <= shape.Contest {
				err = p.Validate(text)
			}
			if err != nil || !p.Fits(text) {
				t.Fatalf("%v: %v\n%.2000s", r, err, text)
			}
			hash.Write([]byte(text))
		}
		if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != k.Pinned[shape.Name] {
			t.Errorf("a shape has changed, which breaks links: %q: %q,", shape.Name, got)
		}
	}
}

// tinySizes lists the smallest sizes of a shape, each several times.
func tinySizes(shape problem.Shape) (sizes []int) {
	for i := range 100 {
		sizes = append(sizes, min(shape.Min+i%10, shape.Contest))
	}
	return sizes
}

// testSteps checks that every shrinking step gives another valid input.
func (k Kit[Input, Answer]) testSteps(t *testing.T) {
	p := k.Spec.Problem()
	steps := 0
	for _, g := range k.Spec.Generators {
		for seed := range uint64(2) {
			in := g.Make(min(g.Min+int(seed), g.Contest), seed)
			text := in.String()
			for step := range in.Shrink() {
				if smaller := step(); smaller == text || p.Validate(smaller) != nil {
					t.Fatalf("a step leads from\n%sto\n%s", text, smaller)
				}
				steps++
				if steps%500 == 0 {
					break
				}
			}
		}
	}
	if steps == 0 {
		t.Fatal("no step was tried")
	}
}
