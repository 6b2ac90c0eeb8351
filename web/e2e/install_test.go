package e2e

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func shell(t *testing.T, dir, script string) string {
	t.Helper()
	cmd := exec.Command("sh", "-ec", script)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
	return string(out)
}

// serve starts a podium-serve and returns its address.
func serve(t *testing.T, program string) string {
	cmd := exec.CommandContext(t.Context(), program, "--addr", "127.0.0.1:0")
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // it has been killed
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	return regexp.MustCompile(`http://\S+`).FindString(line)
}

func TestInstalledProgramsNeedNoCheckout(t *testing.T) {
	dir := t.TempDir()
	// The working tree is committed afresh, so that the clone has its changes too.
	shell(t, "../..", `git init -q --bare '`+dir+`/origin'
		export GIT_DIR='`+dir+`/origin' GIT_WORK_TREE=.
		git add -A
		git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -qm Test`)
	shell(t, dir, `git clone -q "file://$PWD/origin" clone
		make -C clone install package PREFIX="$PWD/my prefix" VERSION=v9 BROTLI=1
		tar -xzf clone/release/podium-v9-*.tar.gz
		mv podium-v9-* unpacked
		rm -rf clone origin`)
	if err := os.WriteFile(filepath.Join(dir, "in"), []byte(soccerSample), 0o644); err != nil {
		t.Fatal(err)
	}

	for _, prefix := range []string{"my prefix", "unpacked"} {
		url := serve(t, filepath.Join(dir, prefix, "bin", "podium-serve"))
		lines := strings.Split(shell(t, dir, `PATH="$PWD/`+prefix+`/bin:$PATH"; podium --version; podium link soccer in in --site `+url), "\n")
		if lines[0] != "podium version v9" {
			t.Errorf("%s: %s", prefix, lines[0])
		}
		p := newPage(t, http.NotFoundHandler())
		p.Open(lines[1])
		p.is("#answer", soccerSample)
		p.is("#output", soccerAnswer)
		p.Wait(`performance.getEntriesByType("resource").find(e => e.name.endsWith(".wasm")).contentEncoding === "br"`)
		p.Wait(`(await (await fetch("licences.txt")).text()).includes("LLVM Exceptions")`)
		p.Do(`(await podiumPrograms.runner()).load("python", () => {})`)
	}

	p := newPage(t, http.FileServer(http.Dir(filepath.Join(dir, "unpacked", "site"))))
	p.Open(p.url)
	p.has("footer", "Podium v9")
	for _, copied := range []string{"my prefix/share/podium", "unpacked/site"} {
		shell(t, dir, `diff -r '`+dist+`/programs' '`+copied+`/programs'`)
	}
}
