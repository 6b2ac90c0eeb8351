package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/table"
	"github.com/podium/podium/solver/words"
)

// mostListed keeps the summary of a large table short. The CSV has every row.
const mostListed = 50

const cannotKeepTies = "warning: no legal split keeps equal scores together\n"

// summarise writes a table's result for a person to read. Names are made safe for a terminal.
func summarise(t *table.Table, keepTies bool) string {
	var s strings.Builder
	if t.Name >= 0 {
		fmt.Fprintf(&s, "note: the names are from column %s\n", columnName(t, t.Name))
	}
	if t.Diplomas != nil {
		fmt.Fprintf(&s, "note: the scores are from column %s\n", columnName(t, t.Score))
		summariseDiplomas(&s, t.Diplomas, keepTies)
		return s.String()
	}
	fmt.Fprintf(&s, "note: the points are from column %s\n", columnName(t, t.Score))
	if t.Opponent >= 0 {
		fmt.Fprintf(&s, "note: the opponents are from column %s\n", columnName(t, t.Opponent))
	}
	summariseClubs(&s, t.Clubs)
	return s.String()
}

func columnName(t *table.Table, column int) string {
	if t.Columns[column] == "" {
		return strconv.Itoa(column + 1)
	}
	return strconv.Quote(t.Columns[column])
}

func summariseDiplomas(s *strings.Builder, d *table.Diplomas, keepTies bool) {
	for i, degree := range d.Degrees {
		people := words.Plural(len(degree.Names), "%s person", "%s people")
		fmt.Fprintf(s, "Degree %d: %s and above, %s: %s\n", i+1, degree.Lowest, people, listNames(degree.Names))
	}
	if len(d.LeftOut) > 0 {
		fmt.Fprintf(s, "Left out, with no score: %s\n", listNames(d.LeftOut))
	}
	if len(d.Parted) == 0 {
		return
	}
	if keepTies && d.CanKeep {
		s.WriteString("note: this is the best split that keeps equal scores together; the contest's rule would choose another\n")
		return
	}
	for _, parted := range d.Parted {
		fmt.Fprintf(s, "warning: people with the same score, %s, get different results: %s\n", parted.Score, listNames(parted.Names))
	}
	if d.CanKeep {
		s.WriteString("note: --keep-ties gives the best split that keeps equal scores together\n")
	} else {
		s.WriteString(cannotKeepTies)
	}
}

func summariseClubs(s *strings.Builder, clubs []table.Club) {
	for _, club := range clubs[:min(len(clubs), mostListed)] {
		fmt.Fprintf(s, "%s: best %s, worst %s\n", problem.SafeName(club.Name), words.Ordinal(club.Best), words.Ordinal(club.Worst))
	}
	if more := len(clubs) - mostListed; more > 0 {
		fmt.Fprintf(s, "and %s more; --format csv lists them all\n", words.Number(more))
	}
}

func listNames(names []string) string {
	var shown []string
	for _, name := range names[:min(len(names), mostListed)] {
		shown = append(shown, problem.SafeName(name))
	}
	// A semicolon, since a name may be written "Lee, Ann".
	list := strings.Join(shown, "; ")
	if more := len(names) - mostListed; more > 0 {
		return fmt.Sprintf("%s; and %s more", list, words.Number(more))
	}
	return list
}
