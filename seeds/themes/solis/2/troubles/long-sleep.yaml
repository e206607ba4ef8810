troubles:
  long-sleep:
    signs:
    - A sentry sleeps upright <spot>, moored to his pike by cobwebs.
    - Coffee beans are hidden <nook>, counted, with a note of who had one.
    - Two card players snore <spot>. One has been about to win for weeks.
    - A diary left <nook> says Must Not, and then slides off the page.
    - Even the brazier <spot> has dozed off, its flames lying flat and cool.
    - Stowed <nook> is a collar lined with pins, for staying awake.
    - Someone has laid some sleepers in rows <spot>, and turned each one tenderly.
    - Potted poppies open <spot>. Anyone who sits among them loses a turn.
    - A cockerel lies <nook>, tucked in by someone who wanted no interruptions.
    - One sleeper’s dream has leaked <spot>, and small blue horses graze in it.
    - Smelling salts wait <nook>, enough to wake one person for one question.
    - A cat sleeps <spot> in mid-pounce, a few inches above a sleeping mouse.
    - Little flags <spot> mark how far the sleep had spread, day by day.
    - Hidden <nook> is an alarm bell, its clapper bandaged in flannel.
    - A beard begins <spot>. Its sleeping owner is some distance away.
    - "Pinned to a sleeper <spot> is a request: princes need not apply."
    spread:
    - The sleep washed through this place, spreading out from <foe>, and then ebbed. Those who woke ran off without what they had dropped.
    - The last people awake held out here, pinching one another, then marched off to face <foe>, leaving their valuables.
    - Last night sleepwalkers shuffled past <want>, put their valuables carefully away here, and went back.
    - Dreams have drained through this place from the sleepers near <foe>, and left a tidemark of unlikely things.
    - Looters came in here yawning, before <want> raised the alarm. They were carried out snoring, and without their takings.
    - Travellers dropped asleep here, although <foe> was nowhere near, and whoever dragged them clear did not go back for the luggage.
    wandering:
    - A woman wheels her sleeping husband along, asking where the sleep ends.
    - A yawn travels past with nobody attached, and tries each of you.
    - A drummer, six days awake, begs you to slap him and stay for conversation.
    - A sleepwalker presses a key on you, calling you by someone else’s name.
    plots:
    - titles:
      - One More Verse
      - The Lullaby
      - Not Till Morning
      avoid: [abbey, caravanserai, desert, mint, mountain-pass]
      opening: A doctor said that a child here would die on waking. Her father has sung one lullaby ever since, and sleep is creeping across three parishes.
      clock:
      - You notice that you have been humming, and your eyelids droop.
      - The oldest sleepers begin to stop breathing.
      - The song reaches the city, and nobody there wakes again.
      want:
        who: Amparo
        text: Amparo, the child’s mother, waits <spot>, too deaf for the lullaby. She writes that <foe> must stop, and offers everything she owns in payment.
      foe:
        who: Joaquim
        text: Joaquim paces <spot>, singing, his daughter in his arms. Whoever approaches falls asleep. A final verse would stop him, or her asking.
      levers:
      - text: A songbook is hidden <nook>, with the lullaby’s last verse, which wakes sleepers. Stop your ears and sing it, and <foe> must follow you.
        rumour: The old woman who taught him that song left a book near <where>.
      - text: The daughter’s dream-self plays <spot>, faint and tired of dreaming. Stop your ears and carry her to <foe>. She will say she is ready.
        rumour: A little girl has been seen at <where>, with the light showing through her.
      secrets:
      - text: A burned woman sleeps <spot>, free of pain at last. Her family, ears plugged with wax, will fight to keep <foe> singing.
        rumour: While others fled the song, one family took a stretcher to <where>.
      - text: A second doctor yawns <spot>. Sleep is mending the child, she says. Another month would cure her, and kill three parishes. <want> doesn’t know.
        rumour: A doctor at <where> has good news, and dreads being asked for it.
      wandering: A nightingale, having learned the tune from <foe>, is felling passers-by with it.
      beyond: The child used to play here, and what could bring <foe> to the end of his song has stayed here since.
    - titles:
      - Arrears of Sleep
      - The Man Who Never Rested
      - Somebody Else’s Night
      avoid: [abbey]
      opening: A magnate has stayed awake thirty years by paying the poor to sleep for him. They cannot keep up, and his unslept nights are felling bystanders here.
      clock:
      - A wave of yawning passes through, and knees buckle.
      - The paid sleepers sink so deep that their hearts barely move.
      - Thirty years of night settle on everybody else.
      want:
        who: Dozy Meg
        text: Dozy Meg, a hired sleeper, props her eyes open <spot>. She has missed her youth, and offers her wages for putting <foe> to sleep.
      foe:
        who: Magnate Thorsby
        text: Magnate Thorsby dictates six letters <spot>. Shake hands, and you sleep a year. If he yawned once, the whole debt would claim him.
      levers:
      - text: The county’s dullest man sits <spot>, untouched by the sleep, with a history of drains. Introduce him to <foe>, who will soon yawn.
        rumour: People were dropping off at <where> well before all this began.
      - text: Three drowsy puppies are tucked away <nook>. Pass them off as samples. When they yawn, not even <foe> could help joining in.
        rumour: Tiny snores come from <where>, and nobody who looks returns for an hour.
      secrets:
      - text: Sleepers’ wives queue <spot> for wages. Two hundred families live on what <foe> pays, and have no other work to go to.
        rumour: Wives collect pay at <where>, and hope that nobody interferes.
      - text: A former sleeper trembles <spot>. She dreamed the nightmare that <foe> is avoiding. Asleep, he would be trapped in it for thirty years.
        rumour: One woman woke screaming at <where>, about a boy and a millwheel.
      wandering: A secretary to <foe> offers you a shilling to take ten minutes now.
      beyond: Whatever might make <foe> yawn is banished here by his secretaries, and the worst offender has not been let out since.
    - titles:
      - Making Up the Bed
      - A Guest Is Expected
      - The Sleepwalkers’ Work
      avoid: [abbey]
      opening: Sleepwalkers have gathered here from miles around, and are building a black bed. If the guest they expect lies down in it, nobody will ever wake.
      clock:
      - The hammering stops, and dozens of hands smooth a sheet.
      - Every sleeper whispers, “Hush, it is on its way.”
      - Something lies down. Nobody within ten miles ever wakes.
      want:
        who: Insomniac Mansour
        text: Insomniac Mansour shakes <spot>, horribly awake. His sleepwalking wife is sewing the pillow. He offers his shop if <foe> never finishes the bed.
      foe:
        who: the Chambermaid
        text: The Chambermaid stands <spot> among sleepwalkers, making the bed. Her whisper sets you sleepwalking. She would stop for faulty bedding, or a cancelled visit.
      levers:
      - text: A fairy-tale princess’s dried pea is kept <nook>. Slip it under the guest’s mattress, tell <foe>, and she must dismantle everything.
        rumour: A princess once left something small at <where>, and complained about it for years.
      - text: A sleep-talker lies <spot>, repeating whatever you murmur in the guest’s enormous voice. Wheel him to <foe>, and have him cancel the visit.
        rumour: One sleeper at <where> is talking, in a voice much too large.
      secrets:
      - text: A sleepwalking coachman mutters <spot>. If the guest finds no bed here, it will travel on to a city of sixty thousand.
        rumour: Someone with closed eyes is reciting a route at <where>.
      - text: Black candle stubs are hidden <nook>. <want> summoned the guest, desperate for sleep. If it is turned away, he stays awake for life.
        rumour: The man who cannot sleep burned candles at <where>, the night before it started.
      wandering: Sleepers with shears come collecting hair for <foe>, to stuff the bolster.
      beyond: Anything that might spoil the guest’s visit is carried here on the orders of <foe>, and one such nuisance could undo all her work.
