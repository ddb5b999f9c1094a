<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>
<hierarchy rotation="0">
  <node class="android.widget.FrameLayout" text="" content-desc="" clickable="false" bounds="[0,0][400,400]">
    <node class="android.widget.Button" text="2" content-desc="" clickable="true" bounds="[200,0][400,200]"/>
    <node class="android.view.View" text="" content-desc="" clickable="true" bounds="[0,0][200,200]">
      <node class="android.widget.TextView" text="1" content-desc="" clickable="false" bounds="[80,80][120,120]"/>
    </node>
    <node class="android.widget.ImageButton" text="" content-desc="Delete" clickable="true" bounds="[0,200][200,400]"/>
    <node class="android.widget.ImageButton" resource-id="app:id/scan" clickable="true" bounds="[200,200][400,400]"/>
  </node>
</hierarchy>
