import Foundation
import SpeakboardCore
import SpeakboardSystem

/// A way for sound to leave a program. Each can be started privately, with a null sink named `ear`.
package enum SoundSystem: CaseIterable, Sendable {
  case pulseAudio
  case pipeWire
  /// PipeWire, with cycles of 2,048 frames forced on it, as another program may do.
  case pipeWireWithLongQuantum
  case alsaToPulseAudio
  case alsaToPipeWire

  /// Starts the servers, and points the sandbox's programs at them. The first one is what a program talks to.
  func start(in sandbox: Sandbox) throws -> [ChildProcess] {
    try FileManager.default.createDirectory(atPath: sandbox.path("pulse"), withIntermediateDirectories: true)
    unlink(sandbox.pulseSocket)
    sandbox.environment["LD_LIBRARY_PATH"] = "\(Unpacked.libraries):\(Unpacked.libraries)/pulseaudio"
    switch self {
    case .pulseAudio: return [try Self.startPulseAudio(in: sandbox)]
    case .pipeWire: return try Self.startPipeWire(in: sandbox, forcedQuantum: nil)
    case .pipeWireWithLongQuantum: return try Self.startPipeWire(in: sandbox, forcedQuantum: 2048)
    case .alsaToPulseAudio:
      try Self.useALSA("pcm.default { type pulse server \"unix:\(sandbox.pulseSocket)\" }", in: sandbox)
      return [try Self.startPulseAudio(in: sandbox)]
    case .alsaToPipeWire:
      let plugin = "\(Unpacked.libraries)/alsa-lib/libasound_module_pcm_pipewire.so"
      try Self.useALSA("pcm_type.pipewire.lib \"\(plugin)\"\npcm.default { type pipewire }", in: sandbox)
      return try Self.startPipeWire(in: sandbox, forcedQuantum: nil).reversed()
    }
  }

  private static func useALSA(_ configuration: String, in sandbox: Sandbox) throws {
    sandbox.environment["PULSE_SERVER"] = "unix:" + sandbox.path("no server")
    try sandbox.write("alsa.conf", configuration)
  }

  private static func startPulseAudio(in sandbox: Sandbox) throws -> ChildProcess {
    let modules = Unpacked.folder(in: "usr/lib") { $0.hasPrefix("pulse-") } + "/modules"
    sandbox.environment["LD_LIBRARY_PATH"]?.append(":" + modules)
    return try sandbox.start([
      Unpacked.program("pulseaudio"), "-n", "--daemonize=no", "--exit-idle-time=-1",
      "--disable-shm=yes", "--dl-search-path=\(modules)",
      "-L", "module-cli-protocol-unix",
      "-L", "module-null-sink sink_name=ear rate=\(AudioServer.rate)",
      "-L", "module-native-protocol-unix socket=\(sandbox.pulseSocket) auth-anonymous=1",
    ])
  }

  private static func startPipeWire(in sandbox: Sandbox, forcedQuantum: Int?) throws -> [ChildProcess] {
    try configurePipeWire(in: sandbox)
    try configureWirePlumber(in: sandbox)
    let socket = sandbox.path("pipewire-0")
    unlink(socket)
    let server = try sandbox.start([Unpacked.program("pipewire")])
    try wait(for: "PipeWire") { access(socket, F_OK) == 0 }
    if let forcedQuantum {
      let setting = ["-n", "settings", "0", "clock.force-quantum", String(forcedQuantum)]
      let report = try sandbox.run([Unpacked.program("pw-metadata")] + setting).output
      guard report.contains("set property") else { throw HarnessError("cannot force the quantum: \(report)") }
    }
    let manager = try sandbox.start([Unpacked.program("wireplumber")])
    let service = try sandbox.start([Unpacked.program("pipewire-pulse")])
    return [service, manager, server]
  }

  private static func configurePipeWire(in sandbox: Sandbox) throws {
    sandbox.environment["SPA_PLUGIN_DIR"] = Unpacked.libraries + "/spa-0.2"
    sandbox.environment["PIPEWIRE_MODULE_DIR"] = Unpacked.libraries + "/pipewire-0.3"
    sandbox.environment["PIPEWIRE_CONFIG_DIR"] = sandbox.path("servers")
    let folder = Unpacked.root + "/usr/share/pipewire"
    for name in try FileManager.default.contentsOfDirectory(atPath: folder) where name.hasSuffix(".conf") {
      let stock = try String(contentsOfFile: "\(folder)/\(name)", encoding: .utf8)
      // Behave as on a desktop. In a virtual machine, the stock files never go under 1,024 frames.
      try sandbox.write("servers/" + name, stock.replacing("vm.overrides", with: "unused.overrides"))
    }
    try sandbox.write(
      "servers/pipewire.conf.d/ear.conf",
      """
      context.objects = [ { factory = adapter args = { factory.name = support.null-audio-sink node.name = ear
        media.class = Audio/Sink audio.position = [ FL FR ] object.linger = true } } ]
      """)
  }

  /// Sets WirePlumber up to link streams to the sink, and to look for no hardware.
  private static func configureWirePlumber(in sandbox: Sandbox) throws {
    let stock = Unpacked.root + "/usr/share/wireplumber"
    let libraries = "usr/lib/" + Unpacked.libraries.fileName
    sandbox.environment["WIREPLUMBER_MODULE_DIR"] = Unpacked.folder(in: libraries) { $0.hasPrefix("wireplumber-") }
    sandbox.environment["WIREPLUMBER_DATA_DIR"] = stock
    sandbox.environment["WIREPLUMBER_CONFIG_DIR"] = sandbox.path("servers")
    try sandbox.run(["cp", "-r", stock + "/.", "servers"])
    // Version 0.5 reads the first of these files, and 0.4 the other two.
    try sandbox.write(
      "servers/wireplumber.conf.d/ear.conf",
      """
      wireplumber.profiles = { main = { hardware.audio = disabled hardware.bluetooth = disabled
        hardware.video-capture = disabled support.dbus = disabled support.logind = disabled } }
      """)
    try sandbox.write("servers/main.lua.d/90-enable-all.lua", "load_module('metadata')\ndevice_defaults.enable()\n")
    try sandbox.write("servers/bluetooth.lua.d/90-enable-all.lua", "")
  }
}
