//go:build linux

package network

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"pig/internal/cli"
)

// TestMain lets this binary be the programs that run in the namespaces.
func TestMain(m *testing.M) {
	switch os.Getenv("PIG_TEST_ROLE") {
	case "pig":
		os.Exit(cli.Program{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}.Run(context.Background(), os.Args[1:]))
	case "vpn":
		fmt.Println(openTunnel(os.Args[1]))
		fallthrough
	case "idle":
		_, _ = io.Copy(io.Discard, os.Stdin)
	default:
		m.Run()
	}
}

// openTunnel makes an interface as a VPN's program does. It lasts as long as the process.
func openTunnel(name string) error {
	device, err := unix.Open("/dev/net/tun", unix.O_RDWR, 0)
	if err != nil {
		return err
	}
	request, err := unix.NewIfreq(name)
	if err != nil {
		return err
	}
	request.SetUint16(unix.IFF_TUN | unix.IFF_NO_PI)
	return unix.IoctlIfreq(device, unix.TUNSETIFF, request)
}

// computer is a network namespace. It has no name, and so goes with its last process, however the test ends.
type computer struct {
	t   *testing.T
	pid int
}

func newComputer(t *testing.T) computer {
	t.Helper()
	idle := inRole(t, "idle", nil)
	idle.SysProcAttr.Cloneflags = syscall.CLONE_NEWNET
	if err := launch(t, idle); err != nil {
		t.Skipf("it needs the right to make network namespaces, which root has: %v", err)
	}
	c := computer{t, idle.Process.Pid}
	c.ip("link set lo up")
	return c
}

func inRole(t *testing.T, role string, behind []string, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	line := slices.Concat(behind, []string{self}, args)
	command := exec.Command(line[0], line[1:]...)
	command.Env = []string{"PIG_TEST_ROLE=" + role, "HOME=" + t.TempDir()}
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return command
}

// launch starts a program that runs until the test ends.
func launch(t *testing.T, command *exec.Cmd) error {
	if _, err := command.StdinPipe(); err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return err
	}
	t.Cleanup(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	})
	return nil
}

// enter goes before a command that is to run on this computer.
func (c computer) enter() []string {
	return []string{"nsenter", fmt.Sprintf("--net=/proc/%d/ns/net", c.pid)}
}

func (c computer) ip(commands ...string) string {
	c.t.Helper()
	line := append(c.enter(), "ip", "-batch", "-")
	batch := exec.Command(line[0], line[1:]...)
	batch.Stdin = strings.NewReader(strings.Join(commands, "\n") + "\n")
	output, err := batch.CombinedOutput()
	if strings.Contains(string(output), "Operation not permitted") {
		c.t.Skipf("it needs the right to set up network namespaces: %s", output)
	} else if err != nil {
		c.t.Fatalf("ip, of iproute2, which make test installs: %v: %s", err, output)
	}
	return string(output)
}

// awaitAddresses waits for the IPv6 addresses that links get a second or two after they come up.
// Chromium takes each for a change of network, and gives up on whatever it is loading.
func (c computer) awaitAddresses() {
	c.t.Helper()
	for strings.Contains(c.ip("address show"), "tentative") {
		time.Sleep(50 * time.Millisecond)
	}
}

// start runs a program on this computer, and gives its output by lines.
func (c computer) start(role string, args ...string) *bufio.Scanner {
	c.t.Helper()
	command := inRole(c.t, role, c.enter(), args...)
	command.Stderr = os.Stderr
	output, err := command.StdoutPipe()
	if err == nil {
		err = launch(c.t, command)
	}
	if err != nil {
		c.t.Fatal(err)
	}
	return bufio.NewScanner(output)
}

func (c computer) startVPN(name string) {
	c.t.Helper()
	if vpn := c.start("vpn", name); !vpn.Scan() || vpn.Text() != "<nil>" {
		c.t.Skipf("it needs the right to make a tunnel with /dev/net/tun: %s", vpn.Text())
	}
}

// pig runs a command to its end.
func (c computer) pig(args ...string) (string, error) {
	output, err := inRole(c.t, "pig", c.enter(), args...).CombinedOutput()
	return string(output), err
}
