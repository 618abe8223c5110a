//go:build linux

package browsers

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// start runs a program in a process group and a home folder of its own, until the test ends.
func start(t *testing.T, command *exec.Cmd, env ...string) (group int) {
	t.Helper()
	home := t.TempDir()
	command.Env = append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "XDG_RUNTIME_DIR=" + home, "LANG=C.UTF-8", "DBUS_SESSION_BUS_ADDRESS=disabled:"}, env...)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	if err := command.Start(); err != nil {
		t.Fatalf("%v: make browsers installs what is needed", err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
		_ = command.Wait()
	})
	return command.Process.Pid
}

// startDisplay runs an X server, and gives its name.
func startDisplay(t *testing.T) string {
	t.Helper()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp")
	ready, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(t, server)
	t.Cleanup(func() { // asked to end, it removes its socket
		_ = server.Process.Signal(syscall.SIGTERM)
		_, _ = server.Process.Wait()
	})
	number, err := bufio.NewReader(ready).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return ":" + strings.TrimSpace(number)
}

// Suspend freezes the browser for the length of meanwhile, as a phone does when it is locked.
func (p *Page) Suspend(meanwhile func()) {
	p.t.Helper()
	p.must(syscall.Kill(-p.group, syscall.SIGSTOP))
	defer func() { p.must(syscall.Kill(-p.group, syscall.SIGCONT)) }()
	meanwhile()
}
