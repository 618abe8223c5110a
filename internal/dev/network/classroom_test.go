//go:build linux

package network

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	qrcode "github.com/skip2/go-qrcode"

	"pig/internal/dev/browsers"
	"pig/model"
	"pig/netlog"
	"pig/netlog/record"
)

const vpnAddress, phoneAddress = "10.8.0.2", "192.168.7.31"

// classroom is a laptop and a phone on one Wi-Fi. The laptop's VPN has taken the default route,
// and it and a network for containers come before the Wi-Fi in the list of interfaces.
func classroom(t *testing.T) (laptop, phone computer) {
	laptop, phone = newComputer(t), newComputer(t)
	laptop.startVPN("vpn")
	laptop.ip(
		"address add "+vpnAddress+"/24 dev vpn", "link set vpn up", "route add default via 10.8.0.1 metric 50",
		"link add containers type veth peer name container", "address add 172.17.0.1/16 dev containers",
		"link set containers up", "link set container up",
		fmt.Sprint("link add wifi type veth peer name wifi netns ", phone.pid),
		"address add 192.168.7.20/24 dev wifi", "link set wifi up", "route add default via 192.168.7.1 metric 600",
	)
	phone.ip("address add "+phoneAddress+"/24 dev wifi", "link set wifi up")
	laptop.awaitAddresses()
	phone.awaitAddresses()
	return laptop, phone
}

// serve starts "pig serve", and gives its greeting and the first address under each heading.
func serve(laptop computer, data string) (greeting, page, records string) {
	lines := laptop.start("pig", "serve", "--data", data)
	for lines.Scan() && !strings.Contains(lines.Text(), "Ctrl+C") {
		greeting += lines.Text() + "\n"
		if address, found := strings.CutPrefix(lines.Text(), "Play in a browser:"); found {
			page = strings.TrimSpace(address)
		} else if address, found := strings.CutPrefix(lines.Text(), "Send records to:"); found {
			records = strings.TrimSpace(address)
		}
	}
	return greeting, page, records
}

// scan gives the address that a QR code was asked for, having checked that the picture is that address's, dot for dot.
func scan(t *testing.T, screen *browsers.Page, selector string) string {
	t.Helper()
	screen.Until(browsers.On(selector, "e.checkVisibility() && e.complete && e.naturalWidth > 0"))
	source, err := url.Parse(screen.Eval(browsers.On(selector, "e.src")))
	if err != nil {
		t.Fatal(err)
	}
	address := source.Query().Get("url")
	code, err := qrcode.New(address, qrcode.Medium)
	if err != nil {
		t.Fatal(err)
	}
	dots := code.Bitmap()
	drawn := screen.Eval(browsers.On(selector, fmt.Sprintf(`{
		const size = %d, canvas = new OffscreenCanvas(size, size).getContext("2d");
		canvas.drawImage(e, 0, 0, size, size);
		return [...canvas.getImageData(0, 0, size, size).data].filter((_, i) => i %% 4 === 0).map(red => red < 128).join(" ");
	}`, len(dots))))
	if drawn != strings.NewReplacer("[", "", "]", "").Replace(fmt.Sprint(dots)) {
		t.Errorf("%s is not the QR code of %s", selector, address)
	}
	return address
}

func TestAPhoneReachesALaptopThatIsOnAVPN(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs Chromium")
	}
	laptop, phone := classroom(t)
	data := t.TempDir()
	greeting, page, records := serve(laptop, data)
	if !strings.Contains(greeting, vpnAddress) {
		t.Fatalf("Pig has not seen the VPN, so this would prove nothing:\n%s", greeting)
	}

	host, guest := browsers.Chromium(t, laptop.enter()), browsers.Chromium(t, phone.enter())
	host.Resize(1280, 800)
	guest.Resize(360, 640)
	host.Open("http://127.0.0.1:8080")
	if scanned := scan(t, host, "#lobby-qr"); scanned != page {
		t.Errorf("the QR code has %s, and the terminal %s", scanned, page)
	}
	guest.Open(page)
	guest.Until("!isSecureContext && !navigator.clipboard")

	code := guest.Create("Bo", "100")
	guest.Click("#copy")
	guest.See("#copy", "Copied!")
	guest.Click("#cancel")
	guest.Click("#code")
	guest.Paste()
	guest.Until(browsers.On("#code", fmt.Sprintf("e.value === %q", page+"/g/"+code)))

	host.Create("Ada", "8")
	guest.Open(scan(t, host, "#invite-qr"))
	guest.Join("Bo")
	host.See("#players", "Bo")
	browsers.PlayOut(host, guest)

	sendRecord(t, phone, records, data)
}

// sendRecord has the phone send a game to 100, and finds it in the laptop's folder beside the lobby's game.
func sendRecord(t *testing.T, phone computer, server, data string) {
	moves, err := model.Classic.ParseMoves("66666666666666666H")
	if err != nil {
		t.Fatal(err)
	}
	game := record.Game{Match: model.Match{Record: model.Record{Rules: model.Rules{Goal: model.DefaultGoal}, Moves: moves}}}
	file := filepath.Join(t.TempDir(), "game.txt")
	text, err := record.Export(game)
	if err == nil {
		err = os.WriteFile(file, text, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	if output, err := phone.pig("send", file, "--server", vpnAddress); err == nil || !strings.Contains(output, vpnAddress) {
		t.Errorf("the phone reaches the VPN's address too, so any choice would have passed: %s", output)
	}
	if output, err := phone.pig("send", file, "--server", server); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	for _, sender := range []string{phoneAddress, "lobby"} {
		if files, err := filepath.Glob(filepath.Join(netlog.NewFolder(data).Path(), "*_"+sender+"_*")); len(files) != 1 {
			t.Errorf("the records from %s are %q: %v", sender, files, err)
		}
	}
}
