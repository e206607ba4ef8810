troubles:
  wedding:
    signs:
    - One tier of the cake has been set down <spot> and forgotten.
    - The seating plan, hidden <nook>, has been redrawn until the paper tore.
    - A bridesmaid of five sits <spot>, eating the petals one by one.
    - Dancing shoes have been abandoned <nook>, with a curse on their maker.
    - Ants carry rice away in procession <spot>, better organised than the guests.
    - "Wedding presents are piled <spot>: fourteen toast racks and a crossbow."
    - The bouquet is hidden <nook>. Touch it, and the next stranger proposes.
    - A goat from the dowry stands <spot>, working through its own garland.
    - Spare invitations lie <nook>, each admitting the bearer and one other.
    - An embroidered canopy leans <spot>, waiting for four people of equal height.
    - Stored <nook> is wine, sealed on the day the bride was born.
    - The band sits <spot>, refusing to play until someone feeds them.
    - A veil is folded <nook>, darned by five generations and lately cried into.
    - Doves mutter in a hamper <spot>, and will burst out at any cheer.
    - Someone’s ring waits <nook>, with an earlier name filed off the inside.
    - Two aunts sit <spot>, pricing everything, and will trade scandal for a cushion.
    spread:
    - The wedding procession came through by mistake, looking for <want>, and shed presents at every awkward corner.
    - Guests who could not face <foe> slipped away here with several bottles, and mislaid the presents that they had brought.
    - This place was meant for the wedding feast, until the trouble with <foe>. Part of the dowry went astray in the move.
    - Ribbons mark the way from here to <want>, tied by somebody who was meant to bring something and evidently forgot.
    - The two families first met here, before <foe> became a difficulty, and both hid things before the bargaining began.
    - On the eve of the wedding <want> came here alone to think, and went back with emptier pockets.
    wandering:
    - A guest, hopelessly drunk, asks whose side you are on and rolls his sleeves.
    - The priest hurries by, practising two names and getting both wrong.
    - Cooks bearing a whole roast ox demand directions, quickly, because it is hot.
    - A seamstress with a mouthful of pins starts taking in your clothes.
    plots:
    - titles:
      - Best of Three Falls
      - Getting Past Grandmother
      - The Bride’s Champion
      avoid: [abbey, catacombs, glacier, library, mint]
      opening: At the wedding here, the groom must throw the bride’s champion, who traditionally falls over. This bride chose her grandmother, who has never lost and won’t start now.
      clock:
      - A thud is followed by the groans of several ushers.
      - The priest starts packing, and both mothers start shouting.
      - The lucky hour passes. Custom forbids the pair to meet again.
      want:
        who: Batbayar
        text: Batbayar, the groom, lies <spot> with his arm in a sling. He offers twelve horses to any proxy who puts <foe> on her back.
      foe:
        who: Grandmother Oyuun
        text: Grandmother Oyuun chalks her hands <spot>, breaking one collarbone per challenger. She conceals an old injury, and a surprisingly soft heart.
      levers:
      - text: A bonesetter has hidden her casebook <nook>. It shows exactly where to tap the left knee of <foe>, who will fold like a stool.
        rumour: The bonesetter takes liniment to <where> each morning, and won’t say for whom.
      - text: An old herdsman dithers <spot>, fifty years late with a poem. Have him recite it to <foe>, and one finger would topple her.
        rumour: An elderly man at <where> wants a rhyme for forearms.
      secrets:
      - text: The bride hides <spot>. She chose <foe> on purpose, because she does not love <want> and cannot bear to tell him.
        rumour: The bride slipped off to <where>, and is in no hurry to hear the result.
      - text: A rival chief waits <spot>, sixty riders at his call. Only the unbeaten name of <foe> has kept him off her family’s pastures.
        rumour: An uninvited guest at <where> keeps asking whether the old woman has lost yet.
      wandering: Tied in a knot by <foe>, the best man cannot find his foot.
      beyond: In her youth <foe> trained here, and came close to falling just once. The reason can be found here even now.
    - titles:
      - The Cold Bridegroom
      - Till Death and After
      - Red Silk, White Paper
      avoid: [abbey, bathhouse, glacier, mint]
      opening: A rich widow’s son died unmarried, so she has bought him a living bride. The wedding is here, tonight, and the couple will share one coffin.
      clock:
      - Flutes begin a wedding march, at the pace of a funeral.
      - The guests cheer thinly. The groom has begun his vows.
      - The vows are finished, and the lid is nailed down.
      want:
        who: Shulan
        text: Shulan, the bride, sits <spot>, held by an enchanted red cord. She offers her bride price to whoever makes <foe> release her.
      foe:
        who: Dowager Kwan
        text: Dowager Kwan stands <spot>. Her coffined son rises to strangle whomever she points at. She would accept a better match, or his own refusal.
      levers:
      - text: The ghost of a lonely schoolmistress sits <spot>, well born and fond of the groom. Offer her to <foe> as a better bride.
        rumour: Pages turn by themselves at <where>, and somebody sighs at the love scenes.
      - text: The son’s last letter lies <nook>, hidden by a frightened maid. It begs that nobody living be buried with him. Read it to <foe>.
        rumour: A maid was given something to deliver, and only got to <where>.
      secrets:
      - text: The bride’s cousin trembles <spot>, also dressed in red. The family has spent the money, and promised <foe> a spare if <want> escapes.
        rumour: A second wedding dress was delivered to <where>.
      - text: <want> has hidden a medicine spoon <nook>. She nursed the groom, and poisoned him by mistake. If the wedding fails, he will accuse her.
        rumour: The bride turned pale at <where>, when someone asked how the young man died.
      wandering: Paper servants, sent by <foe>, rustle up to measure you for the funeral.
      beyond: The dead groom spent his last summer here, away from <foe>, and something he found or left could stop the marriage.
    - titles:
      - A Few Short Words
      - The Uncle’s Speech
      - Pray Silence
      scale: place
      avoid: [abbey, bathhouse, glacier, mint]
      opening: Two clans are ending a century’s feud with a wedding here. All came armed, most are behaving, and Uncle Dragan has prepared a speech about who started it.
      clock:
      - A spoon rings on a glass, just for practice.
      - The toasts begin, and hands slide under the tablecloths.
      - The speech is given. By its end there are twenty widows.
      want:
        who: Zorica
        text: Zorica, the bride, sharpens the cake knife <spot>. She promises the friendship of both clans for silencing <foe> without a mark on him.
      foe:
        who: Uncle Dragan
        text: Uncle Dragan rehearses <spot>, and duels anyone who interrupts. Any bruise would restart the feud. He trusts his notes blindly, and never declines toasts.
      levers:
      - text: A harmless speech, written by the priest, waits <nook>. Swap it for his notes, and <foe> will read to the end before noticing.
        rumour: The priest was at <where> all night, imitating somebody’s handwriting.
      - text: Plum brandy waits <nook>, beside a list of sixty ancestors. Propose each in turn, and <foe> will drop around fifty. So might you.
        rumour: The cellarman hid one bottle at <where>, as being unsafe near candles.
      secrets:
      - text: A gravedigger waits <spot>. The speech, he says, ends by revealing where both clans’ missing are buried. Silenced, <foe> will never tell anyone.
        rumour: Mothers from both sides keep asking what the uncle was told at <where>.
      - text: Cousins of <want> wait <spot> with crossbows. She wants peace only until the cake is cut, when they will massacre the groom’s clan.
        rumour: Six of the waiters at <where> do not know how to hold a tray.
      wandering: A page carries <foe> another forty sheets, headed And Furthermore.
      beyond: The peace talks were held here, and the negotiators laid by a remedy in case <foe> should ever stand up.
