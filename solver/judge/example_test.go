package judge_test

import (
	"context"
	"fmt"
	"log"

	"github.com/podium/podium/solver/judge"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/stress"
)

func Example() {
	// This program is right, but crashes on more than 200 games.
	program := func(_ context.Context, input string) (stress.Outcome, error) {
		in, _, err := soccer.Parse(input)
		if err != nil {
			return stress.Outcome{}, err
		}
		if in.Games() > 200 {
			return stress.Outcome{Crash: "exit status 1"}, nil
		}
		return stress.Outcome{Output: soccer.Solve(in).String()}, nil
	}
	score, err := judge.Run(context.Background(), soccer.Spec().Problem(), program, judge.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(score.Points, "points, then a", score.Failure.Kind)
	// Output:
	// 34 points, then a crash
}
