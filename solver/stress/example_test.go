package stress_test

import (
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/stress"
)

func Example() {
	// This program says that every team can finish 1st.
	optimist := func(_ context.Context, input string) (stress.Outcome, error) {
		in, _, err := soccer.Parse(input)
		places := slices.Repeat(soccer.Answer{1}, len(in.Points))
		return stress.Outcome{Output: places.String()}, err
	}
	failure, err := stress.Search(context.Background(), soccer.Spec().Problem(), optimist, stress.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s on this input:\n%s", failure.Kind, failure.Input)
	// Output:
	// wrong answer on this input:
	// 2
	// 1 3 0 0
	// 0 1
	// 2 3
}
