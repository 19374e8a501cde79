<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs">
<extra-origin>Model-written. No native speaker has reviewed it.</extra-origin>
<context>
    <name>QObject</name>
    <message>
        <source>Click them in order, from first to last. Click one again to take it back.</source>
        <translation>Klikejte na ně popořadě, od první k poslední. Dalším kliknutím volbu zrušíte.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>Please call the experimenter.</source>
        <translation>Zavolejte prosím obsluhu.</translation>
    </message>
    <message>
        <source>Your work cannot be saved just now</source>
        <translation>Vaši práci teď nelze uložit</translation>
    </message>
    <message>
        <source>The session is over</source>
        <translation>Sezení skončilo</translation>
    </message>
    <message>
        <source>Thank you. Please tell the experimenter.</source>
        <translation>Děkujeme. Dejte prosím vědět obsluze.</translation>
    </message>
    <message>
        <source>Thank you. The results are being worked out…</source>
        <translation>Děkujeme. Výsledky se zpracovávají…</translation>
    </message>
    <message>
        <source>The picture cannot be shown</source>
        <translation>Obrázek nelze zobrazit</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pozastaveno</translation>
    </message>
    <message>
        <source>The clock is stopped.</source>
        <translation>Čas neběží.</translation>
    </message>
    <message>
        <source>The clock is stopped. Click here to go on.</source>
        <translation>Čas neběží. Pokračujte kliknutím sem.</translation>
    </message>
    <message>
        <source>Before the change</source>
        <translation>Před změnou</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>Výsledek %1</translation>
    </message>
    <message>
        <source>Answer each question to go on.</source>
        <translation>Pokračovat můžete, až odpovíte na všechny otázky.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1 (nepovinné)</translation>
    </message>
    <message>
        <source>A short break</source>
        <translation>Krátká přestávka</translation>
    </message>
    <message>
        <source>I do not want to take part</source>
        <translation>Nechci se zúčastnit</translation>
    </message>
    <message>
        <source>I agree to take part</source>
        <translation>Souhlasím s účastí</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Dokončit</translation>
    </message>
    <message>
        <source>You can go on in %1</source>
        <translation>Pokračovat můžete za %1</translation>
    </message>
    <message>
        <source>Getting the scene ready…</source>
        <translation>Připravuje se scéna…</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Zbývající čas</translation>
    </message>
    <message>
        <source>Time taken</source>
        <translation>Uplynulý čas</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hotovo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Nácvik</translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation>Úloha %1 z %2</translation>
    </message>
    <message>
        <source>Change the lights until your picture looks like the reference, then press Done.</source>
        <translation>Upravujte světla, dokud váš obrázek nevypadá jako předloha, a pak stiskněte Hotovo.</translation>
    </message>
    <message>
        <source>Light the scene in the manner of the picture, then press Done.</source>
        <translation>Nasviťte scénu ve stylu obrázku a pak stiskněte Hotovo.</translation>
    </message>
    <message>
        <source>Difference: %1</source>
        <translation>Rozdíl: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Znovu</translation>
    </message>
    <message>
        <source>Add light</source>
        <translation>Přidat světlo</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplikovat</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Smazat</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Přejmenovat</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Vypnout</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Jen toto</translation>
    </message>
    <message>
        <source>Brighter</source>
        <translation>Zesílit</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>Zeslabit</translation>
    </message>
    <message>
        <source>Next light</source>
        <translation>Další světlo</translation>
    </message>
    <message>
        <source>Previous light</source>
        <translation>Předchozí světlo</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Vedle sebe</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Přepínat</translation>
    </message>
    <message>
        <source>Swap between the reference and your lighting</source>
        <translation>Přepíná mezi předlohou a vaším nasvícením</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Předěl</translation>
    </message>
    <message>
        <source>Slide a divider between the reference and your lighting</source>
        <translation>Posouvejte předěl mezi předlohou a svým nasvícením</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Rozdíl</translation>
    </message>
    <message>
        <source>Map and score how far the images are apart</source>
        <translation>Ukáže a vyčíslí, jak se obrázky liší</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Zobrazit vše</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Prostor</translation>
    </message>
    <message>
        <source>See and place lights from outside the camera&apos;s frame</source>
        <translation>Prohlížejte a umisťujte světla mimo záběr kamery</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Volně</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Shora</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Zepředu</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Z boku</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Skrýt</translation>
    </message>
    <message>
        <source>Cut away walls</source>
        <translation>Odkrýt stěny</translation>
    </message>
    <message>
        <source>Bounced light</source>
        <translation>Odražené světlo</translation>
    </message>
    <message>
        <source>Let light bounce from one surface to another, as it does in the real world</source>
        <translation>Světlo se odráží od povrchu k povrchu jako ve skutečnosti</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>Úchyty</translation>
    </message>
    <message>
        <source>Show or hide the lights&apos; markers and handles</source>
        <translation>Zobrazí nebo skryje značky a úchyty světel</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zobrazit</translation>
    </message>
    <message>
        <source>Look at one part of the light</source>
        <translation>Ukáže jen jednu složku světla</translation>
    </message>
    <message>
        <source>All light</source>
        <translation>Všechno světlo</translation>
    </message>
    <message>
        <source>Direct light only</source>
        <translation>Jen přímé světlo</translation>
    </message>
    <message>
        <source>Indirect light only</source>
        <translation>Jen nepřímé světlo</translation>
    </message>
    <message>
        <source>Gather samples</source>
        <translation>Sběrné vzorky</translation>
    </message>
    <message>
        <source>Preparing the light</source>
        <translation>Připravuje se světlo</translation>
    </message>
    <message>
        <source>You can work meanwhile. Bounced light is rough until this is done.</source>
        <translation>Můžete zatím pracovat. Odražené světlo je do té doby jen přibližné.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Expozice</translation>
    </message>
    <message>
        <source>Brightens or darkens the display, and leaves the lights as they are</source>
        <translation>Zesvětlí nebo ztmaví zobrazení a světla ponechá beze změny</translation>
    </message>
    <message>
        <source> stops</source>
        <translation> EV</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Nástroje</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Světla</translation>
    </message>
    <message>
        <source>Preparing a preview</source>
        <translation>Připravuje se náhled</translation>
    </message>
    <message>
        <source>The scene cannot be shown: %1</source>
        <translation>Scénu nelze zobrazit: %1</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panely</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Předloha</translation>
    </message>
    <message>
        <source>Bulb</source>
        <translation>Žárovka</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Reflektor</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Slunce</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Obloha</translation>
    </message>
    <message>
        <source>Key: casts shadows</source>
        <translation>Hlavní: vrhá stíny</translation>
    </message>
    <message>
        <source>Fill: no shadows</source>
        <translation>Doplňkové: bez stínů</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Posun</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Umístit</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Stopa</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Stín</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Odlesk</translation>
    </message>
    <message>
        <source>Shines in all directions from one point</source>
        <translation>Svítí z jednoho bodu všemi směry</translation>
    </message>
    <message>
        <source>Shines a cone of light</source>
        <translation>Svítí kuželem světla</translation>
    </message>
    <message>
        <source>A glowing panel that gives soft light</source>
        <translation>Svítící plocha, která dává měkké světlo</translation>
    </message>
    <message>
        <source>Parallel light from far away</source>
        <translation>Rovnoběžné světlo z velké dálky</translation>
    </message>
    <message>
        <source>Even light from everywhere above</source>
        <translation>Rovnoměrné světlo z celé oblohy</translation>
    </message>
    <message>
        <source>Drag a light or its handles. Scroll over the image to push it away or pull it closer.</source>
        <translation>Táhněte světlo nebo jeho úchyty. Kolečkem myši nad obrázkem je oddálíte nebo přiblížíte.</translation>
    </message>
    <message>
        <source>Click a surface to put the selected light in front of it.</source>
        <translation>Kliknutím na povrch před něj umístíte vybrané světlo.</translation>
    </message>
    <message>
        <source>Drag a spot&apos;s pool of light, and the spot turns to follow.</source>
        <translation>Táhněte světelnou stopu a reflektor se otočí za ní.</translation>
    </message>
    <message>
        <source>Drag a shadow, and the light that casts it moves to follow.</source>
        <translation>Táhněte stín a světlo, které ho vrhá, se podle něj posune.</translation>
    </message>
    <message>
        <source>Click or drag where the selected light should glint.</source>
        <translation>Klikněte nebo táhněte tam, kde se má vybrané světlo lesknout.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Barva</translation>
    </message>
    <message>
        <source>Click or drag to choose the colour. The bottom edge is white.</source>
        <translation>Barvu vyberete kliknutím nebo tažením. Dolní okraj je bílý.</translation>
    </message>
    <message>
        <source>Left and right change the hue, up and down its strength.</source>
        <translation>Šipky vlevo a vpravo mění odstín, nahoru a dolů jeho sytost.</translation>
    </message>
    <message>
        <source>Show all lights again</source>
        <translation>Znovu zobrazit všechna světla</translation>
    </message>
    <message>
        <source>Show only this light</source>
        <translation>Zobrazit jen toto světlo</translation>
    </message>
    <message>
        <source>Switch this light on</source>
        <translation>Zapnout toto světlo</translation>
    </message>
    <message>
        <source>Switch this light off</source>
        <translation>Vypnout toto světlo</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Jas</translation>
    </message>
    <message>
        <source>Each stop up doubles the light</source>
        <translation>Každý stupeň navíc světlo zdvojnásobí</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Teplota</translation>
    </message>
    <message>
        <source>From a candle&apos;s orange through white to sky blue</source>
        <translation>Od oranžové barvy svíčky přes bílou po modř oblohy</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kužel</translation>
    </message>
    <message>
        <source>The beam&apos;s full width</source>
        <translation>Celá šířka kužele</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Měkkost</translation>
    </message>
    <message>
        <source>How much of the beam fades out towards its edge</source>
        <translation>Jak velká část kužele k okraji slábne</translation>
    </message>
    <message>
        <source>A larger panel gives more light and softer shadows</source>
        <translation>Větší panel dává více světla a měkčí stíny</translation>
    </message>
    <message>
        <source>In the sky</source>
        <translation>Na obloze</translation>
    </message>
    <message>
        <source>Drag the sun. The middle is overhead, the rim is the horizon, and the wedge is the view.</source>
        <translation>Přetáhněte slunce. Střed je nad hlavou, okraj je obzor a výseč je směr pohledu.</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>E</source>
        <comment>east</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>S</source>
        <comment>south</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west</comment>
        <translation>Z</translation>
    </message>
    <message>
        <source>Bearing</source>
        <translation>Azimut</translation>
    </message>
    <message>
        <source>Where the sun stands, clockwise from north</source>
        <translation>Kde slunce stojí, od severu po směru hodinových ručiček</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Výška slunce</translation>
    </message>
    <message>
        <source>How high the sun stands above the horizon</source>
        <translation>Jak vysoko stojí slunce nad obzorem</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Velikost</translation>
    </message>
    <message>
        <source>A larger sun gives softer shadows. The real one is 0.5° across.</source>
        <translation>Větší slunce dává měkčí stíny. To skutečné má průměr 0,5°.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Šířka</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Výška</translation>
    </message>
    <message>
        <source>Select a light to change it.</source>
        <translation>Vyberte světlo, které chcete upravit.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Poloha</translation>
    </message>
    <message>
        <source>Aimed at</source>
        <translation>Míří na</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>What kind of light this is</source>
        <translation>O jaký druh světla jde</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Role</translation>
    </message>
    <message>
        <source>A key light casts shadows. A fill light shines through everything.</source>
        <translation>Hlavní světlo vrhá stíny. Doplňkové prosvítí vším.</translation>
    </message>
    <message>
        <source>%1, in metres. Y is up.</source>
        <translation>%1, v metrech. Osa Y míří vzhůru.</translation>
    </message>
    <message>
        <source>Reference (F flips to your lighting)</source>
        <translation>Předloha (F přepne na vaše nasvícení)</translation>
    </message>
    <message>
        <source>Your lighting (F flips to the reference)</source>
        <translation>Vaše nasvícení (F přepne na předlohu)</translation>
    </message>
    <message>
        <source>Reference on the left, your lighting on the right</source>
        <translation>Vlevo předloha, vpravo vaše nasvícení</translation>
    </message>
    <message>
        <source>Difference from the reference: black where they match</source>
        <translation>Rozdíl proti předloze: černá značí shodu</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Your lighting</source>
        <translation>Vaše nasvícení</translation>
    </message>
    <message>
        <source>Showing only %1</source>
        <translation>Svítí jen %1</translation>
    </message>
    <message>
        <source>There are no lights yet. Start with “Add light”.</source>
        <translation>Zatím tu nejsou žádná světla. Začněte tlačítkem „Přidat světlo“.</translation>
    </message>
    <message>
        <source>Drag to move along this arrow</source>
        <translation>Tažením posunete podél této šipky</translation>
    </message>
    <message>
        <source>Drag to move in this plane</source>
        <translation>Tažením posunete v této rovině</translation>
    </message>
    <message>
        <source>Drag to aim</source>
        <translation>Tažením zamíříte</translation>
    </message>
    <message>
        <source>Drag to open or close the cone</source>
        <translation>Tažením kužel rozšíříte nebo zúžíte</translation>
    </message>
    <message>
        <source>Drag to soften the cone&apos;s edge</source>
        <translation>Tažením změkčíte okraj kužele</translation>
    </message>
    <message>
        <source>Drag to resize</source>
        <translation>Tažením změníte velikost</translation>
    </message>
    <message>
        <source>Arrow keys, Page Up and Page Down move the selected light. With Ctrl they aim it, and with Shift they take small steps.</source>
        <translation>Šipky, Page Up a Page Down posouvají vybrané světlo. S klávesou Ctrl jím míří, s klávesou Shift dělají malé kroky.</translation>
    </message>
    <message>
        <source>No spot or area light shines there. Start the drag inside a pool of light.</source>
        <translation>Tam nesvítí žádný reflektor ani panel. Začněte táhnout uvnitř světelné stopy.</translation>
    </message>
    <message>
        <source>No key light casts a shadow there. Start the drag inside a shadow.</source>
        <translation>Tam žádné hlavní světlo nevrhá stín. Začněte táhnout uvnitř stínu.</translation>
    </message>
    <message>
        <source>First add or select a light that can be moved.</source>
        <translation>Nejprve přidejte nebo vyberte světlo, kterým lze pohybovat.</translation>
    </message>
    <message>
        <source>Workspace from the top: drag to slide, scroll to zoom</source>
        <translation>Prostor shora: tažením posouváte, kolečkem přibližujete</translation>
    </message>
    <message>
        <source>Workspace from the front: drag to slide, scroll to zoom</source>
        <translation>Prostor zepředu: tažením posouváte, kolečkem přibližujete</translation>
    </message>
    <message>
        <source>Workspace from the side: drag to slide, scroll to zoom</source>
        <translation>Prostor z boku: tažením posouváte, kolečkem přibližujete</translation>
    </message>
    <message>
        <source>Workspace: drag to orbit, scroll to zoom</source>
        <translation>Prostor: tažením otáčíte, kolečkem přibližujete</translation>
    </message>
    <message>
        <source>Camera (shapes only, until there is a light)</source>
        <translation>Kamera (jen tvary, dokud není přidáno světlo)</translation>
    </message>
    <message>
        <source>Framing the camera (shapes only; the light is worked out once you apply it)</source>
        <translation>Nastavení záběru (jen tvary; světlo se spočítá po potvrzení)</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Rekvizity</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Rekvizita</translation>
    </message>
    <message>
        <source>The object to move or turn</source>
        <translation>Předmět, který chcete posunout nebo otočit</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Vyberte</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Otočení</translation>
    </message>
    <message>
        <source>Anticlockwise, as seen from above</source>
        <translation>Proti směru hodinových ručiček při pohledu shora</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Vrátit na místo</translation>
    </message>
    <message>
        <source>Where the scene has it</source>
        <translation>Tam, kde stojí ve scéně</translation>
    </message>
    <message>
        <source>Where it stood at the start</source>
        <translation>Na výchozí místo</translation>
    </message>
    <message>
        <source>Drag to turn</source>
        <translation>Tažením otočíte</translation>
    </message>
    <message>
        <source>Drag to raise or lower</source>
        <translation>Tažením zvednete nebo spustíte</translation>
    </message>
    <message>
        <source>Drag the prop to move it, its ring to turn it, or its arrow to raise it.</source>
        <translation>Rekvizitu posunete tažením, otočíte za kroužek a zvednete za šipku.</translation>
    </message>
    <message>
        <source>Light probes</source>
        <translation>Světelné sondy</translation>
    </message>
    <message>
        <source>The net of probes that lights the props</source>
        <translation>Síť sond, která osvětluje rekvizity</translation>
    </message>
</context>
</TS>
