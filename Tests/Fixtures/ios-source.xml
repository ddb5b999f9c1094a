<?xml version="1.0" encoding="UTF-8"?>
<AppiumAUT>
  <XCUIElementTypeApplication name="Notes" x="0" y="0" width="320" height="568">
    <XCUIElementTypeButton name="Back" label="Back" visible="true" x="0" y="20" width="44" height="44"/>
    <XCUIElementTypeKeyboard visible="true" x="0" y="400" width="320" height="108">
      <XCUIElementTypeKey name="delete" label="delete" visible="true" x="40" y="454" width="40" height="54"/>
      <XCUIElementTypeButton name="shift" label="shift" traits="KeyboardKey, Button" x="0" y="454" width="40" height="54"/>
      <XCUIElementTypeKey name="q" label="q" visible="true" x="0" y="400" width="40" height="54"/>
      <XCUIElementTypeKey name="w" label="w" visible="true" x="40" y="400" width="40" height="54"/>
      <XCUIElementTypeKey name="e" label="e" visible="false" x="80" y="400" width="40" height="54"/>
    </XCUIElementTypeKeyboard>
  </XCUIElementTypeApplication>
</AppiumAUT>
