troubles:
  quarantine:
    signs:
    - Coins soak in a bowl of vinegar <spot>, payment for yesterday’s bread.
    - A yellow flag droops <spot>, dyed in a hurry with onion skins.
    - The doctor’s mask is stowed <nook>, with a sandwich down its beak.
    - Two stools face each other <spot>, ten feet apart, both well worn.
    - Letters wait <nook>, slit and smoked until only the kisses are legible.
    - Twelve-foot tongs lean <spot>. The doctor uses them for shaking hands.
    - Bedding smoulders <spot>. A toy rabbit has been pulled out by one ear.
    - Forged bills of health are hidden <nook>, with the names left blank.
    - Bottled leeches sulk <nook>, having refused the last patient.
    - A line of quicklime has been poured <spot>, scuffed by one bare foot.
    - Left <nook> is a fever rattle, which would clear any crowd.
    - Broth cools <spot>, pushed as near as a long pole could manage.
    - Sulphur fumes in a booth <spot>. Whoever endures it comes out clean, and yellow.
    - A nurse’s notes, tucked <nook>, end by recording her own first symptom.
    - Six cots stand <spot>. The fifth has been stripped and scrubbed.
    - Someone has laid by <food> <nook>, labelled For When This Is Over.
    spread:
    - The cordon was stretched to include this place after a rumour about <foe>, and some people fled too fast to pack.
    - Carters who had been near <want> were shut up here for a fortnight. They broke out, and nobody has dared to tidy up.
    - Smugglers used this place to slip parcels past the quarantine, and some meant for <want> got no farther.
    - A doctor worked here alone on the sickness, until news of <foe> called her away in the middle of an experiment.
    - This place reeks of vinegar, having been scrubbed twice on account of <foe>. The scrubbers ran off without their belongings.
    - The first cases were nursed here, before anyone had heard of <want>, and their belongings were never collected.
    wandering:
    - Masked fumigators advance with bellows, asking you to raise your arms.
    - A husband walks the cordon, shouting the week’s news to his wife inside.
    - One pedlar is selling the same brown syrup as cure, preventive and boot polish.
    - An escaped patient in a nightshirt asks, from very close, if she looks flushed.
    plots:
    - titles:
      - The Picture of Health
      - Never a Day’s Illness
      - The Cook Goes Home
      avoid: [bathhouse, caravanserai, hedge-maze, mint, playhouse]
      opening: Fever has killed thirty people in quarantine here. The cook who nursed them all never sickened, because she carries it. Tonight she means to walk home.
      clock:
      - Someone is singing cheerfully over her packing.
      - A sentry starts coughing, and the others desert.
      - The cook reaches town, and kisses everyone at the market.
      want:
        who: Doctor Daryush
        text: Doctor Daryush lies feverish <spot>. He offers his instruments and his last dose of cure to whoever persuades <foe> to stay.
      foe:
        who: Cook Bozena
        text: Cook Bozena ties her bonnet <spot>. Her breath brings fever, and she hugs those who argue. Proof, or family feeling, could hold her.
      levers:
      - text: A dying housemaid’s list is hidden <nook>. Fever struck all seven households that <foe> cooked for. Read it out, and she will believe.
        rumour: The housemaid worked something out near <where>, and would take no more soup.
      - text: The cook’s daughter waits <spot>, having crept inside the cordon. She could ask <foe> to stay, if you stop them embracing.
        rumour: A girl with a birthday cake got past the sentries, heading to <where>.
      secrets:
      - text: A bricklayer mixes mortar <spot>. <want> has hired him to wall up <foe>, alone and for life, as soon as she agrees to stay.
        rumour: The doctor met a bricklayer at <where>, and they spoke very low.
      - text: Eight fever patients lie <spot>. Only <foe> dares to feed them. If she learns the truth, she will never go near anyone again.
        rumour: Weak voices at <where> keep calling for more of Cook’s soup.
      wandering: A sentry munches a bun from <foe>, and offers you the other half.
      beyond: Those who first suspected <foe> were isolated here, and what would convince her has been waiting here too.
    - titles:
      - An Outbreak of Candour
      - The Frank Pox
      - Catching the Truth
      avoid: [abbey, hedge-maze, mint]
      opening: A pox that makes people say what they think is quarantined here. The ambassador has it, and insists on leaving to meet a very stupid, well-armed king.
      clock:
      - Someone shouts that they have never liked their brother’s wife.
      - The nurses exchange honest opinions, and all resign.
      - The ambassador greets the king. War is declared by teatime.
      want:
        who: Secretary Yun
        text: Secretary Yun sits <spot>, gagged by choice. Her note offers diplomatic immunity to anyone who keeps <foe> here until the spots fade.
      foe:
        who: Ambassador Urrutia
        text: Ambassador Urrutia strides about <spot>, telling people truths so exact that they collapse for hours. Royalty could stop him, or someone equally frank.
      levers:
      - text: Amateur actors among the patients have stowed a paper crown and <garb> <nook>. Impersonate the king, and <foe> will insult you instead, then rest.
        rumour: The convalescents were rehearsing at <where>, until they began reviewing each other.
      - text: The ambassador’s valet sits <spot>, newly infected, biting a towel. Five minutes of his honest opinion would put <foe> to bed for a week.
        rumour: A servant has run to <where>, terrified of what he might say.
      secrets:
      - text: A refugee pleads <spot>. The king is starving her province, and nobody dares tell him. She begs you to let <foe> go and speak.
        rumour: A very thin foreigner at <where> hopes that the ambassador stays ill.
      - text: A nurse, resting <spot>, admits that most cases clear, but whoever confronts <foe> catches it for life. That is why <want> hires strangers.
        rumour: There is a nurse at <where> who cannot help answering questions.
      wandering: A colonel sits sobbing, having asked <foe> how he was.
      beyond: The ambassador’s party was first detained here, and left behind a means of getting a word in with <foe>.
    - titles:
      - The Lightness
      - Ballast by the Hour
      - Hold On to Me
      avoid: [bathhouse, hedge-maze, mint]
      opening: Patients quarantined here weigh less every hour, and once adrift they thin away like smoke. Blessed lead weights slow the sickness, and the orderly rents them out.
      clock:
      - An empty slipper drifts past at head height.
      - Shouting breaks out as the price of lead doubles.
      - The poorest patients lose their grip, rise, and are gone.
      want:
        who: Tomoe
        text: Tomoe sits <spot>, holding her husband by a string, her fingers bleeding. She offers their farm for the weights hoarded by <foe>.
      foe:
        who: Orderly Gaunce
        text: Orderly Gaunce sprawls <spot>, among his ballast and tethered patients. Threatened, he takes shears to a string. He dreads infection, and grovels to inspectors.
      levers:
      - text: Rigged scales are hidden <nook>, reading three stone light. Weigh <foe>, and he will think himself infected, and swap his lead for nursing.
        rumour: A patient cheated the weighing at <where>, for a joke that nobody enjoyed.
      - text: Folded away <nook> is <garb>. Having never met the health inspector, <foe> would grovel to its wearer, and surrender his shears and the weights.
        rumour: The health inspector got as far as <where>, took something off, and left vertically.
      secrets:
      - text: A night nurse rests <spot>. The tethered husband told her that being held down is agony. Someone must persuade <want> to let go.
        rumour: The man on the string whispered something to a nurse at <where>.
      - text: A baker waits <spot> for his money. The town stopped feeding the patients a month ago, and the rents of <foe> buy every loaf.
        rumour: The orderly meets a baker near <where>, and hands over a heavy purse.
      wandering: Bounding along in twelve-foot steps, a grandmother seeks change to pay <foe>.
      beyond: The weighing of patients began here, under <foe>, and something left from those days would frighten him off his ballast.
