package languages_test

import (
	"go/ast"
	"go/constant"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/table"
)

const (
	module     = "github.com/podium/podium/"
	markup     = module + "app/internal/markup."
	phraseType = module + "solver/words.Phrase"
)

// pagePackages returns the packages of this module that the page is built from.
func pagePackages(t *testing.T) []*packages.Package {
	t.Helper()
	load := func(mode packages.LoadMode, patterns ...string) []*packages.Package {
		config := &packages.Config{Mode: mode, Dir: root, Env: append(os.Environ(), "GOOS=js", "GOARCH=wasm")}
		loaded, err := packages.Load(config, patterns...)
		if err != nil || packages.PrintErrors(loaded) > 0 {
			t.Fatalf("the page's packages do not load: %v", err)
		}
		return loaded
	}
	var paths []string
	for p := range packages.Postorder(load(packages.NeedName|packages.NeedImports|packages.NeedDeps, "./app")) {
		if strings.HasPrefix(p.PkgPath, module) {
			paths = append(paths, p.PkgPath)
		}
	}
	return load(packages.LoadSyntax, paths...)
}

// eachExpression calls visit for the expressions of a package, but not for the parts
// of a constant.
func eachExpression(p *packages.Package, visit func(ast.Expr)) {
	for _, file := range p.Syntax {
		ast.Inspect(file, func(n ast.Node) bool {
			e, ok := n.(ast.Expr)
			if ok {
				visit(e)
			}
			return !ok || p.TypesInfo.Types[e].Value == nil
		})
	}
}

// constantText returns the value of a string constant, and "" for anything else.
func constantText(p *packages.Package, e ast.Expr) string {
	if value := p.TypesInfo.Types[e].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value)
	}
	return ""
}

func hasType(p *packages.Package, e ast.Expr, name string) bool {
	return types.TypeString(p.TypesInfo.TypeOf(e), nil) == name
}

// goPhrases returns the page's constants of type words.Phrase.
func goPhrases(t *testing.T) []string {
	var phrases []string
	for _, p := range pagePackages(t) {
		eachExpression(p, func(e ast.Expr) {
			if text := constantText(p, e); text != "" && hasType(p, e, phraseType) {
				phrases = append(phrases, text)
			}
		})
	}
	return phrases
}

// problemPhrases returns the fixed texts that the page draws with markup.Prose.
func problemPhrases() []string {
	var phrases []string
	for _, p := range solver.Problems() {
		guide := p.Guide
		phrases = append(phrases, p.Title, p.ShortTitle, p.Statement, p.InputFormat, p.OutputFormat, p.Limits)
		phrases = append(phrases, guide.Idea, guide.Proof, guide.Cost)
		phrases = slices.Concat(phrases, p.Precise, guide.Hints)
		for _, sample := range table.WithSample(p) {
			phrases = append(phrases, sample.Name)
		}
		for _, mistake := range guide.Mistakes {
			phrases = append(phrases, mistake.Name, mistake.Why)
		}
		for _, reference := range guide.References {
			phrases = append(phrases, reference.Name)
		}
		for _, shape := range p.Shapes {
			phrases = append(phrases, shape.Catches)
		}
	}
	return phrases
}

func TestNoEnglishBypassesTranslation(t *testing.T) {
	// These files make phrases of texts that problemPhrases and scriptPhrases find.
	converters := []string{"app/internal/markup/say.go", "app/internal/browser/runner.go", "solver/solver.go"}

	for _, p := range pagePackages(t) {
		eachExpression(p, func(e ast.Expr) {
			place := p.Fset.Position(e.Pos())
			for _, shown := range shownAsItIs(p, e) {
				if text := constantText(p, shown); isEnglish(text) {
					t.Errorf("%s: %q is shown without translation", place, text)
				}
			}
			known := slices.ContainsFunc(converters, func(file string) bool {
				return strings.HasSuffix(filepath.ToSlash(place.Filename), file)
			})
			if !known && converts(p, e, phraseType) && p.TypesInfo.Types[e].Value == nil {
				t.Errorf("%s: this phrase is not a constant, so no test can find it", place)
			}
		})
	}
}

func converts(p *packages.Package, e ast.Expr, typeName string) bool {
	call, ok := e.(*ast.CallExpr)
	return ok && p.TypesInfo.Types[call.Fun].IsType() && hasType(p, call, typeName)
}

// shownAsItIs returns the parts of e that reach the reader with no translation.
func shownAsItIs(p *packages.Package, e ast.Expr) []ast.Expr {
	if constantText(p, e) != "" && hasType(p, e, markup+"Text") {
		return []ast.Expr{e}
	}
	call, ok := e.(*ast.CallExpr)
	if !ok {
		return nil
	}
	if converts(p, call, markup+"Text") {
		return terms(call.Args...)
	}
	callee := typeutil.StaticCallee(p.TypesInfo, call)
	if callee == nil {
		return nil
	}
	switch callee.FullName() {
	case markup + "Label", markup + "Textf":
		return terms(call.Args...)
	case markup + "Attr":
		visible := []string{"alt", "aria-label", "aria-roledescription", "aria-valuetext", "label", "placeholder", "title"}
		if slices.Contains(visible, constantText(p, call.Args[0])) {
			return terms(call.Args[1])
		}
	case markup + "Say", markup + "LabelSay", module + "solver/words.Say":
		return slices.DeleteFunc(terms(call.Args[1:]...), func(arg ast.Expr) bool { return hasType(p, arg, phraseType) })
	}
	return nil
}

// terms splits sums into what they add up.
func terms(sums ...ast.Expr) []ast.Expr {
	var all []ast.Expr
	for _, e := range sums {
		if sum, ok := e.(*ast.BinaryExpr); ok {
			all = append(all, terms(sum.X, sum.Y)...)
		} else {
			all = append(all, e)
		}
	}
	return all
}

// isEnglish reports whether a format has words that differ between languages.
func isEnglish(format string) bool {
	names := []string{"Podium"}
	words := strings.FieldsFunc(verb.ReplaceAllString(format, " "), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool { return len(word) > 1 && !slices.Contains(names, word) })
}
