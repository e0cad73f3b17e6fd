<!-- From Android 11, an app sees only the services that it names. -->
<queries>
    <intent>
        <action android:name="android.intent.action.TTS_SERVICE" />
    </intent>
</queries>
