troubles:
  automaton:
    signs:
    - A brass footman has run down <spot>, halfway through a bow.
    - Spare faces are stacked <nook>, all wearing the same helpful expression.
    - A doorstep, set down <spot>, has been polished until it is lethally slippery.
    - A winding key lies <nook>, worn thin by fingers harder than yours.
    - Tea is laid <spot>, on top of hundreds of earlier teas.
    - Punched cards wait <nook>, labelled Dust, Carve, Curtsy and Restrain.
    - Identical footprints have worn two rows of holes in a mat <spot>.
    - Stowed <nook> is a tin hand, which buttons anything brought near it.
    - A clockwork boot-boy waits <spot>, and does not check whether boots are occupied.
    - "Someone has hidden a drawing <nook>: a sunrise, done entirely with a ruler."
    - Oil has pooled <spot>, and a dotted line of it limps away.
    - The maker’s guarantee is tucked <nook>. It excludes fire, damp and opinions.
    - Dismantled maids sit in a row <spot>, their eyes following you hopefully.
    - A mainspring is coiled <nook>, tied with fraying string and fit to burst.
    - Ring the handbell <spot>, and something far away starts walking towards you.
    - A little mechanical finch, left <nook>, repeats the last order it overheard.
    spread:
    - Clockwork servants came here to dust until the trouble with <foe>, and they filed away whatever visitors put down.
    - Worn-out automata used to walk here when their time came. According to <want>, the scrap man never searched for what they dropped.
    - The maker had a workshop here, and cleared it carelessly, years before the difficulty with <foe>.
    - Small screws lie scattered all the way from <want> to this place, as though something shook itself apart getting here.
    - Spare parts meant for <foe> were delivered here by mistake. They forced their crates from within, and went off in several directions.
    - Clockwork servants began sorting this place by size, starting with the mice, but were called away to deal with <want>.
    wandering:
    - A headless butler offers you an empty tray, and waits until you take something.
    - Slowing badly, a tin scullion points at the key in its own back.
    - A mechanical valet pursues you with a lathered brush and an open razor.
    - Two brass porters carry one trunk back and forth, each undoing the other’s errand.
    plots:
    - titles:
      - Nanny Knows Best
      - Until Mother Comes Home
      - Past Bedtime
      avoid: [desert, glacier, mint, mountain-pass]
      opening: A clockwork nurse was told to mind the children until their mother came home. Fifty years on, she keeps the last one here, and wants more.
      clock:
      - A music box plays, and a voice calls Bedtime.
      - Small cots are dragged into line, one for each of you.
      - Nanny fetches other people’s children, and tucks them in tight.
      want:
        who: Master Lucien
        text: Master Lucien, the last child, is fifty-six. He whispers <spot>, in a sailor suit, offering the family fortune if <foe> will let him go.
      foe:
        who: Nanny
        text: Nanny rocks <spot>, porcelain face cracked, strong enough to swaddle a blacksmith. She puts everyone to bed, but defers to mothers and doctors.
      levers:
      - text: The mother’s travelling veil and scent are stowed <nook>. Wear them, thank <foe> for waiting up, and tell her that she may rest.
        rumour: A carrier brought one piece of luggage to <where>, long ago, without its lady.
      - text: A doctor’s bag has been left <nook>. Whoever carries it may prescribe fresh air for <want>, and <foe> will push him out herself.
        rumour: The family doctor called at <where> once, and never needed his things again.
      secrets:
      - text: An old woman sits <spot>. She is the mother, and could have come home any day. She begs you not to tell <want>.
        rumour: Every year a lady comes to <where>, listens a while, and goes away.
      - text: Foxgloves and a measuring spoon are kept <nook>. <want> has a weak heart, and only <foe> knows the nightly dose that keeps it beating.
        rumour: Foxgloves are carried to <where> each evening, and measured with great care.
      wandering: A missing tax collector crawls past in mittens, sent to bed by <foe>.
      beyond: The family and their doctor stopped here after leaving <foe> in charge, and some of their authority remains in the luggage.
    - titles:
      - A Fault in the Works
      - The Man Inside
      - Due for Servicing
      opening: For years a man has lived among clockwork servants, pretending to be one. Now they have noticed him wheezing, and followed him here with the repairer.
      clock:
      - A whetstone whirrs, and a voice asks for more towels.
      - Brass feet tramp everywhere as the servants search for their friend.
      - The patient is opened, and fitted with a much better heart.
      want:
        who: Kazimierz
        text: Kazimierz, the impostor, sweats <spot>, dressed in brass. He offers twelve years of overheard secrets if you get <foe> to leave him unopened.
      foe:
        who: the Repairer
        text: The Repairer lays out saws <spot>, and dismantles anything that leaks or argues. It respects a maker’s seal, and treats the worst cases first.
      levers:
      - text: The maker’s sealing pliers are hidden <nook>. Crimp a lead tag on anybody, and <foe> cannot open them without voiding the guarantee.
        rumour: The old maker kept one tool at <where>, away from her own creations.
      - text: Parts from a dozen different clocks are jumbled <nook>. Present them as a single injured colleague, and <foe> will be busy for years.
        rumour: A clock thief lost heart at <where>, when everything struck noon.
      secrets:
      - text: A brass parlourmaid frets <spot>. She has always known about <want>, and loves him. She reported him because the cough is killing him.
        rumour: One of the maids goes to <where> to practise saying something.
      - text: A clockwork footman’s head is hidden <nook>, conscious. <want> has been wearing its body as a costume, and it would like that back.
        rumour: A muffled voice at <where> keeps saying Excuse Me, without much hope.
      wandering: A goat, recently serviced by <foe>, rolls by on castors.
      beyond: Before it was sent for, <foe> was stored here, along with something that can make it put down its tools.
    - titles:
      - The Winding Ring
      - Who Winds the Last
      - Borrowed Springs
      avoid: [desert, marsh, skerries]
      opening: Some clockwork servants settled here when their masters died, and survive by winding one another. Now the butler is stealing their springs, so that he need never stop.
      clock:
      - The ticking of the servants grows noticeably thinner.
      - Tin voices slow and deepen, saying their goodbyes.
      - The last key stops turning. None of them will wake again.
      want:
        who: Tweeny
        text: Tweeny, the smallest maid, winds her stopped friends <spot>, uselessly. She offers them all as your household if <foe> returns their springs.
      foe:
        who: the butler
        text: The butler stands <spot>, quickened by thirty stolen springs, breaking intruders’ wrists. He is terrified of running down, and cannot ignore a dinner signal.
      levers:
      - text: The dinner gong has been hidden <nook>. Keep sounding it, and <foe> must serve course after course until he has run right down.
        rumour: Something at <where> hums whenever a person sneezes.
      - text: A clockwork gardener sits <spot>, stopped for twenty years. Wind her. She can assure <foe> that stopping is painless, and he will return everything.
        rumour: The statue at <where> holds a trowel, and has a keyhole in its back.
      secrets:
      - text: A clockmaker sits <spot>. Shared out, she says, the springs will last one year. Kept by <foe>, they give him centuries to remember everyone.
        rumour: The butler consulted a clockmaker at <where>, then asked every servant for their life story.
      - text: An empty poison bottle lies <nook>, hidden by <want>. She killed the masters. Once rewound, her friends will help her visit other households.
        rumour: The little maid never dusts at <where>, and steers visitors away.
      wandering: Robbed by <foe>, a coachman spends his last minute asking you the time.
      beyond: The servants hid something here when <foe> first began to change, believing that it could slow him.
