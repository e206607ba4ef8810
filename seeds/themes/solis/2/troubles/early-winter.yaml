troubles:
  early-winter:
    signs:
    - A basket of strawberries has been left <nook>, hard as rubies.
    - Three swallows have been bedded down <nook>, too chilled to fly south.
    - A snowdrift stands <spot>, with a straw hat on top. It is breathing.
    - A lit brazier has frozen <spot>. Snap off a flame, and it thaws later.
    - Someone has stowed a jar of July <nook>, with three breaths left.
    - A hare crouches <spot>, half white, changing as fast as it can.
    - A picnic is laid <spot>, with sledge tracks across it.
    - Tucked away <nook> is a wakeful hedgehog, far too thin and knowing it.
    - Frost ferns grow <spot>, knee high, and turn towards anything warm.
    - Hidden <nook> is <garb>, lined in haste with pages from an almanac.
    - A reaper stands <spot>, frozen to his scythe, and asks you to breathe.
    - Frozen butterflies lie <spot>, as brittle as china.
    - A snapped-off icicle, kept <nook>, swivels to point at the cold’s source.
    - Robins have taken up positions <spot>, months early and rather smug.
    - Seed corn is hidden <nook>, marked NOT EVEN IF WE BEG.
    - A snowman stands <spot>. Nobody built it, and it was farther off before.
    spread:
    - What was left of summer made its last stand against <foe> in this place, and the corners smell of hay.
    - The frost came through here on its way to <want>, and has kept every footprint perfectly.
    - Harvesters dragged what they could save in here when the cold gathered round <foe>, and have not come back for it.
    - Winter’s luggage stood here for a night, labelled for the attention of <foe>, and something always falls out of luggage.
    - This place froze in a single breath on the day that things went wrong for <want>, with everyone’s valuables in plain view.
    - Animals that should have been fattening dug in here to escape <foe>, and turned up all sorts of things before moving on.
    wandering:
    - Sunburnt carol singers trudge by, months early, because the cold seems to expect it.
    - A bear in a foul temper is trying to eat three months’ dinners.
    - A woman carries one live coal in her cupped mittens, looking for her neighbours.
    - A sherbet seller pushes his frozen barrow, laughing bitterly at intervals.
    plots:
    - titles: [The Snow Daughter, Never Another Spring, Winter on a Chain]
      avoid: [ashlands, bathhouse, caravanserai, desert, glacier, glasshouse, hedge-maze, kilns, mountain-pass]
      opening: Eberhard’s daughter is made of snow, and he cannot bear her to melt. He has chained winter here in midsummer, and frost is creeping towards the harvest.
      clock:
      - Breath smokes, and a chain rattles as something huge pulls.
      - Metal burns the skin. Far off, the wheat snaps like glass.
      - Winter stops struggling, and settles here for good.
      want:
        who: Yukiko
        text: Yukiko, the snow daughter, sits <spot>, sorry for the farmers. Her scarf, whose wearer never feels cold, goes to whoever makes <foe> release winter.
      foe:
        who: Eberhard
        text: Eberhard stands <spot>, holding winter on a chain. One shake freezes your legs. He would let go if sure that his daughter would survive.
      levers:
      - text: <want> has hidden a jar <nook>, holding a fingertip that melted and came back as frost. It proves to <foe> that she would return.
        rumour: The snow child did an experiment at <where>, and was afraid of being told off.
      - text: A glacier guide waits <spot> with an empty sledge. Vouch for her, and <foe> will let the child go to live among the peaks.
        rumour: A stranger at <where> comes from somewhere that never thaws, and has no children.
      secrets:
      - text: An old ice carver rests <spot>. Snow children do return after melting, she says, but remember nobody. <want> knows, and has not told <foe>.
        rumour: The snow child asked an old woman a question at <where>, and came away quiet.
      - text: Eberhard’s neglected living son sits <spot>. He will help you eagerly against <foe>, and has brought a bag of salt for his sister.
        rumour: There is a child at <where> whom nobody has called in for years.
      wandering: A farmer with a burning torch and a dead lamb is looking for <want>.
      beyond: Each summer <foe> kept his daughter here in straw, and she found a hope that he has never let himself look at.
    - titles: [Dust Sheets, Putting the Year to Bed, Winter’s Housekeeper]
      avoid: [ashlands, bathhouse, caravanserai, desert, glacier, glasshouse, kilns, mountain-pass]
      opening: Winter’s housekeeper has got the date wrong, and come here in August to put the year to bed. Whatever she covers with her white sheets freezes.
      clock:
      - A sheet is shaken out somewhere, and every sound turns muffled.
      - Lying down begins to seem sensible. Even your teeth go quiet.
      - The last corner is tucked in. Those beneath will not wake.
      want:
        who: Autumn
        text: Autumn stands <spot> in his shirtsleeves, paints unopened. Send <foe> away until he has had his turn, and anything you plant will fruit overnight.
      foe:
        who: Mrs Rime
        text: Mrs Rime, the housekeeper, unfolds linen <spot>. Whoever she tucks in feels warm, and dies. Being proud, she would welcome an excuse to leave.
      levers:
      - text: <want> has stowed a forced snowdrop <nook>. Set it where <foe> will see, and she will conclude that it is spring, and pack.
        rumour: Somebody has been encouraging a bulb at <where>, with a hot brick.
      - text: A penguin stands <spot>, complaining that the far south has had no winter. Translate tactfully, and <foe> will recall an urgent engagement there.
        rumour: A short foreigner in evening dress has walked a very long way to <where>.
      secrets:
      - text: A fever nurse sits <spot>. She altered the calendar of <foe>, because only hard frost will kill the mosquitoes. She needs two more days.
        rumour: A woman at <where> is counting dead insects, and thanking God for each.
      - text: <want> has hidden a list <nook>, naming old people due to fall with the leaves. If he misses his turn, they get another year.
        rumour: Autumn was at <where> with a long brown paper, asking after people’s grandparents.
      wandering: A chambermaid of <foe> plumps up a drift, and turns down one corner invitingly.
      beyond: The linen of <foe> was aired here. A search might turn up some excuse for her to leave with dignity.
    - titles: [Frozen Words, Wait Until It Thaws, Cold Comfort for Sale]
      avoid: [ashlands, bathhouse, caravanserai, desert, glacier, glasshouse, kilns, mountain-pass]
      opening: Grigor has parked a glacier nearby, to freeze people’s words and sell them here. Now the ice is slipping, and he has pocketed the lookout’s warning shout.
      clock:
      - A tremor sets all the fallen words tinkling.
      - Something enormous creaks. Cries of alarm freeze, and drop unheard.
      - Grigor’s glacier breaks loose, and everyone runs the wrong way.
      want:
        who: Lookout Pemba
        text: Lookout Pemba gestures <spot>, voiceless. Only her frozen shout says which way to run. She offers her yak for getting it from <foe>, thawed.
      foe:
        who: Grigor
        text: Grigor stacks frozen words <spot>, and hurls screams that burst eardrums. He fears heat, and having his own secrets thawed.
      levers:
      - text: A confession that <foe> muttered in his sleep lies frozen <nook>. Start warming it, and he will trade anything to stop it thawing.
        rumour: The merchant’s servant swept something off the pillow, and took it to <where>.
      - text: A cook shivers <spot> with a pot of murderous chillies. Feed <foe> one spoonful, and his breath will thaw the entire stock.
        rumour: No word ever freezes near <where>, and most of them are swearing.
      secrets:
      - text: A bride counts coins <spot>, to buy her mother’s last words from <foe>. In any thaw they will be spoken once, to nobody.
        rumour: A young woman is saving up at <where>, to buy something four words long.
      - text: <want> has hidden a chip of her shout <nook>. It says, “I was asleep.” The rest will betray her, and sleeping lookouts hang.
        rumour: The lookout broke something in two at <where>, before going for help.
      wandering: A boy rakes up your conversation for <foe>, and sorts out the names.
      beyond: The spoiled stock of <foe> is dumped here to melt, and the place also holds the means of putting him in a sweat.
