package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/twoofthree"
)

// contestCSV writes an input in the contest's format beside its answer. It holds
// only numbers, so nothing needs quotes. Where there is no degree or no label, the
// cell is empty.
func contestCSV(solution problem.Solution) string {
	var csv strings.Builder
	switch s := solution.(type) {
	case *problem.Solved[awards.Input, awards.Answer]:
		csv.WriteString("student,score,degree\n")
		for student, score := range s.Input.Scores {
			degree := ""
			if s.Answer[student] != awards.None {
				degree = strconv.Itoa(int(s.Answer[student]))
			}
			fmt.Fprintf(&csv, "%d,%d,%s\n", student+1, score, degree)
		}
	case *problem.Solved[soccer.Input, soccer.Answer]:
		csv.WriteString("team,points,opponent,best,worst\n")
		opponents, worst := s.Input.Opponents(), soccer.Worst(s.Input)
		for team, points := range s.Input.Points {
			fmt.Fprintf(&csv, "%d,%d,%d,%d,%d\n", team, points, opponents[team], s.Answer[team], worst[team])
		}
	case *problem.Solved[twoofthree.Input, twoofthree.Answer]:
		csv.WriteString("case,element,value,label\n")
		for c, values := range s.Input.Cases {
			for i, value := range values {
				label := ""
				if s.Answer[c] != nil {
					label = strconv.Itoa(int(s.Answer[c][i]))
				}
				fmt.Fprintf(&csv, "%d,%d,%d,%s\n", c+1, i+1, value, label)
			}
		}
	default:
		panic(fmt.Sprintf("no CSV is written for %T", solution))
	}
	return csv.String()
}
