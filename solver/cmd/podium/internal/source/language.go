package source

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A language says how its files become programs.
type language struct {
	name        string
	link        string // its name in a link, if the page runs it
	compiler    tool   // for a script, what checks its syntax
	interpreter tool   // none for machine code
	empty       string // a program that every working compiler takes
	steps       func(job) steps
}

// A job is one program to build.
type job struct {
	dir, text   string
	memoryLimit int64
}

// The steps of a job. The compiler runs in the job's folder.
type steps struct {
	file    string   // the name for the source
	compile []string // the compiler's arguments
	env     []string // added to the compiler's environment
	run     []string // the interpreter's arguments, or else the whole command

	isScript bool // a script has no compiler flags, so ONLINE_JUDGE goes into its environment
}

func languageOf(path string) (language, bool) {
	extension := filepath.Ext(path)
	if extension == ".C" {
		extension = ".cpp" // as GCC reads it
	}
	extension = strings.ToLower(extension)
	switch extension {
	case ".c":
		gcc := tool{variable: "CC", usual: "gcc"}
		return language{name: "C", link: "c", compiler: gcc, empty: "int main() {}\n", steps: cSteps}, true
	case ".cpp", ".cc", ".cxx", ".c++":
		gxx := tool{variable: "CXX", usual: "g++"}
		return language{name: "C++", link: "cpp", compiler: gxx, empty: "int main() {}\n", steps: cppSteps}, true
	case ".py":
		python := tool{variable: "PYTHON", usual: "python3"}
		if runtime.GOOS == "windows" {
			python.usual = "python"
		}
		return language{name: "Python", link: "python", compiler: python, interpreter: python, steps: pythonSteps}, true
	case ".java":
		javac := tool{variable: "JAVAC", usual: "javac"}
		java := tool{variable: "JAVA", usual: "java"}
		return language{name: "Java", compiler: javac, interpreter: java, empty: "class Main {}\n", steps: javaSteps}, true
	case ".go":
		goTool := tool{variable: "GO", usual: "go"}
		return language{name: "Go", compiler: goTool, empty: "package main\nfunc main() {}\n", steps: goSteps}, true
	case ".rs":
		rustc := tool{variable: "RUSTC", usual: "rustc"}
		return language{name: "Rust", compiler: rustc, empty: "fn main() {}\n", steps: rustSteps}, true
	case ".js", ".cjs", ".mjs":
		node := tool{variable: "NODE", usual: "node"}
		scriptSteps := func(j job) steps { return nodeSteps(j, "main"+extension) }
		return language{name: "JavaScript", compiler: node, interpreter: node, steps: scriptSteps}, true
	}
	return language{}, false
}

// executable is where a compiler puts machine code.
func (j job) executable() string {
	if runtime.GOOS == "windows" {
		return filepath.Join(j.dir, "program.exe")
	}
	return filepath.Join(j.dir, "program")
}

func cSteps(j job) steps   { return gccSteps(j, "main.c", "-std=gnu17", "CFLAGS") }
func cppSteps(j job) steps { return gccSteps(j, "main.cpp", "-std=gnu++20", "CXXFLAGS") }

func gccSteps(j job, file, standard, flagsVariable string) steps {
	// Warnings are off, so that the first lines of a complaint are its first error.
	flags := []string{standard, "-O2", "-w", "-DONLINE_JUDGE"}
	// These systems fix the size of the stack when a program is linked.
	switch runtime.GOOS {
	case "windows":
		flags = append(flags, fmt.Sprintf("-Wl,--stack,%d", j.memoryLimit))
	case "darwin":
		flags = append(flags, fmt.Sprintf("-Wl,-stack_size,%#x", min(j.memoryLimit, 512<<20)))
	}
	return steps{
		file:    file,
		compile: slices.Concat(flags, strings.Fields(os.Getenv(flagsVariable)), []string{"-o", j.executable(), file, "-lm"}),
		run:     []string{j.executable()},
	}
}

func pythonSteps(j job) steps {
	const file = "main.py"
	return steps{
		file:     file,
		compile:  []string{"-m", "py_compile", file},
		run:      []string{filepath.Join(j.dir, file)},
		isScript: true,
	}
}

func javaSteps(j job) steps {
	names := readJava(j.text)
	file := names.public + ".java"
	return steps{
		file:    file,
		compile: []string{"-encoding", "UTF-8", "-nowarn", "-d", ".", file},
		run: []string{
			fmt.Sprintf("-Xmx%dm", j.memoryLimit>>20), "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
			"-DONLINE_JUDGE=true", "-Duser.language=en", "-Duser.country=US", "-cp", j.dir, names.main,
		},
	}
}

func goSteps(j job) steps {
	const file = "main.go"
	return steps{
		file:    file,
		compile: []string{"build", "-buildmode=exe", "-tags=ONLINE_JUDGE", "-o", j.executable(), file},
		env:     []string{"GOWORK=off", "GOFLAGS=", "GOPROXY=off", "GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH},
		run:     []string{j.executable()},
	}
}

func rustSteps(j job) steps {
	const file = "main.rs"
	return steps{
		file:    file,
		compile: []string{"--edition=2021", "-O", "-Awarnings", "--cfg=ONLINE_JUDGE", "-o", j.executable(), file},
		env:     []string{"ONLINE_JUDGE=1"},
		run:     []string{j.executable()},
	}
}

func nodeSteps(j job, file string) steps {
	return steps{
		file:     file,
		compile:  []string{"--check", file},
		run:      []string{"--stack-size=65536", filepath.Join(j.dir, file)}, // in KB
		isScript: true,
	}
}
