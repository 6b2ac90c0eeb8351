package soccer

import (
	_ "embed" // for the sources

	"github.com/podium/podium/solver/problem"
)

var (
	//go:embed reference/outcomes.cpp
	outcomesCPP string
	//go:embed reference/games.cpp
	gamesCPP string
	//go:embed reference/sorting.cpp
	sortingCPP string
	//go:embed reference/sorting.py
	sortingPython string
)

// references has the two slow methods only in C++. In Python each would run so
// close to the time limit that its score would depend on the computer.
func references() []problem.Reference {
	return []problem.Reference{
		{Name: "Every outcome", Language: "cpp", Source: outcomesCPP, Points: 17},
		{Name: "Each game alone, O(n²)", Language: "cpp", Source: gamesCPP, Points: 54},
		{Name: "Sorting", Language: "cpp", Source: sortingCPP, Points: 100},
		{Name: "Sorting", Language: "python", Source: sortingPython, Points: 100},
	}
}
