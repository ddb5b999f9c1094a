import Foundation
import SpeakboardHarness
import Testing

@testable import PortableSupport

/// Answers questions about C headers, by compiling a program that prints the answers.
/// A name that is in none of the headers fails the test, with the compiler's message.
struct Headers {
  static let folder = projectRoot + "/.build/headers"
  static let debianFolder = folder + "/usr/include"
  static let onnxFile = folder + "/onnxruntime/onnxruntime_c_api.h"

  /// A new library needs its header here, and its package in the Makefile's HEADERS.
  static let debian = Headers(files: [
    "alsa/asoundlib.h", "anthy/anthy.h", "brlapi.h", "hunspell/hunspell.h", "liblouis/liblouis.h", "mecab.h",
    "pulse/pulseaudio.h", "sonic.h", "speech-dispatcher/libspeechd.h", "unicode/ubrk.h", "unicode/utext.h", "vterm.h",
    "xkbcommon/xkbcommon.h", "xkbcommon/xkbcommon-compose.h", "libxml/HTMLparser.h", "libxml/xmlreader.h", "zip.h",
  ])
  static let onnx = Headers(files: [onnxFile])

  /// It is C++ because templates can take a type apart. It spells types as Swift does, so one parser reads both.
  private static let typePrinter = """
    template <class T> struct Type {
      static void print() {
        if constexpr (__is_void(T)) printf("Void");
        else if constexpr (__is_same(const T, const bool)) printf("Bool");
        else if constexpr (__is_same(const T, const float)) printf("Float");
        else if constexpr (__is_same(const T, const double)) printf("Double");
        else if constexpr (__is_enum(T)) printf("Enum%zu", 8 * sizeof(T));
        else if constexpr (__is_integral(T)) printf("%sInt%zu", __is_signed(T) ? "" : "U", 8 * sizeof(T));
        else printf("Struct%zu", 8 * sizeof(T));
      }
    };
    template <class T> struct Type<T *> {
      static void print() {
        if constexpr (__is_function(T)) Type<T>::print();
        else if constexpr (__is_void(T) || __is_class(T) || __is_union(T)) printf("OpaquePointer");
        else printf("UnsafePointer<"), Type<T>::print(), printf(">");
      }
    };
    template <class T> struct Type<T *const> : Type<T *> {};
    template <class Result, class... Arguments> struct Type<Result(Arguments...)> {
      static void print(const char *more = "") {
        printf("(");
        ((Type<Arguments>::print(), printf(", ")), ...);
        printf("%s) -> ", more);
        Type<Result>::print();
      }
    };
    template <class Result, class... Arguments> struct Type<Result(Arguments..., ...)> {
      static void print() { Type<Result(Arguments...)>::print("\(CType.moreArguments)"); }
    };
    """

  var files: [String]

  /// Each name is a function's, or a field's such as `OrtApi::Run`.
  func types(of names: [String]) throws -> [CType] {
    try lines(from: names.map { "Type<decltype(\($0))>::print();" }).map(CTypeParser.type)
  }

  /// Each expression gives a size or an offset.
  func numbers(_ expressions: [String]) throws -> [Int] {
    try lines(from: expressions.map { #"printf("%zu", \#($0));"# }).map { try #require(Int($0)) }
  }

  private func lines(from statements: [String]) throws -> [String] {
    let includes = (["stddef.h", "stdio.h"] + files).map { "#include <\($0)>" }
    let main = ["int main() {"] + statements.map { $0 + #" puts("");"# } + ["}"]
    let sandbox = try Sandbox()
    try sandbox.write("ask.cpp", (includes + [Self.typePrinter] + main).joined(separator: "\n"))
    // From C++17 on, noexcept is part of a function's type, and the templates would not match it.
    let folders = ["-I", Self.debianFolder, "-I", Self.debianFolder + "/libxml2"]
    try sandbox.linesOfSuccess(["clang", "-std=c++14", "-w"] + folders + ["ask.cpp", "-o", "ask"])
    let answers = try sandbox.linesOfSuccess([sandbox.path("ask")])
    try #require(answers.count == statements.count)
    return answers
  }
}
