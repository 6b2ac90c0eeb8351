package source

import "testing"

func TestJavaNames(t *testing.T) {
	const main = " public static void main(String[] a) {} "
	for text, want := range map[string]javaNames{
		"":                                    {"Main", "Main"},
		"} } package":                         {"Main", "Main"},
		"public final class B {" + main + "}": {"B", "B"},
		"class Решение {" + main + "}":        {"Main", "Решение"},
		"package a . b; import c.D; public class E {" + main + "}":           {"E", "a.b.E"},
		"class In { public class X {} } class A {" + main + "}":              {"Main", "A"},
		"public class A { static class B {" + main + "} }":                   {"A", "A$B"},
		"class T {" + main + "} public class A {" + main + "}":               {"A", "A"},
		"class T {" + main + "} class Main {" + main + "}":                   {"Main", "Main"},
		"class T {" + main + "} public class A extends T {}":                 {"A", "T"},
		"@X({1}) public record R(int x) {" + main + "}":                      {"R", "R"},
		"// public class X {\n/* package y; */ class A {" + main + "}":       {"Main", "A"},
		`class A { char c = '}', q = '"'; String s = "\"}";` + main + "}":    {"Main", "A"},
		"class A { String s = \"\"\"\n } \\\"\"\" } \n\"\"\";" + main + "}":  {"Main", "A"},
		"class A { Object o = A.class; int record; void f() {}" + main + "}": {"Main", "A"},
	} {
		if got := readJava(text); got != want {
			t.Errorf("%s\ngot %+v, want %+v", text, got, want)
		}
	}
}
