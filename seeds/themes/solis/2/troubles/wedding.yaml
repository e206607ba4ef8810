troubles:
  wedding:
    about: A wedding that someone may not survive.
    signs:
    - One tier of the cake has been set down <spot> and forgotten.
    - The seating plan, hidden <nook>, has been redrawn until the paper tore.
    - A bridesmaid of five sits <spot>, eating the petals one by one.
    - Dancing shoes have been abandoned <nook>, with a curse on their maker.
    - Ants carry rice away in procession <spot>, better organised than the guests.
    - 'Wedding presents are piled <spot>: fourteen toast racks and a crossbow.'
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
    - titles: [Best of Three Falls, Getting Past Grandmother, The Bride’s Champion]
      avoid: [abbey, bathhouse, catacombs, glacier, glasshouse, hollow-tree, kilns, library, marsh, mint, observatory, playhouse, saltmine, sea-caves, skerries]
      shape: heist
      opening: A herding clan has camped here for a wedding. The groom must carry the bride off past her family, who traditionally fall over. But her grandmother has never lost a bout, and has already broken his arm. If the bride is not out by the lucky hour, the match is void.
      hook: A bridegroom with his arm in a sling offers you twelve horses. Custom lets him send friends to steal the bride, and he has run out of friends. No blades, he says. And do not let the little old lady get a grip.
      rule: By custom, anyone whose back touches the ground is out, and lies there until the winners have left the location.
      rulings:
      - Any hit, trip or grease floors its victim, unless they dodge [harm 0 dodge].
      - Grandmother is bound too, but dodges whatever she sees coming.
      - If anyone draws a blade, the whole family draws theirs, and nobody stays down.
      tick: when anyone draws a blade
      solution:
      - The party learns the custom from the groom, and floors the brothers by low cunning.
      - They meet the bride at <at deep>, watch Grandmother practise, and hunt for her weakness.
      - They wrestle her for the bride, then steal back the groom.
      showdown:
        begins: When anyone lifts Saran, Grandmother bars the way, and offers to take the whole party at once. The brothers make a ring.
        each-round: Grandmother throws one person [harm 2 endure]. Two brothers try to trip anyone who hangs back, or reaches for a prop.
        won: Put Grandmother on her back, once, by any trick that she does not see coming. Saran may then be carried out.
        lost: The last one down has a shoulder that never sets right. The match is void, and the horses go home.
        after: Custom has a second half. The groom’s mother [threat 4] has never lost either, and carries her son off to <at far>. Saran must steal him back, and needs friends. This one is tall, and falls if two people trip her together.
      pieces:
        gran:
          who: Grandmother Oyuun
          at: deep
          look: A tiny old woman, chalking hands like tree roots.
          text: She squats <spot>, in front of the bride.
          wants: a worthy opponent
          manner: Throws all comers, and enjoys being pleaded with. She chases anyone who has the bride.
          threat: {rank: 4}
          special: Her throw can break a neck [harm 2 endure].
        bride:
          who: Saran the bride
          at: deep
          look: A tall girl under forty pounds of silver headdress.
          text: She sits <spot>, looking bored.
          wants: to be asked
          manner: May not walk, and takes two to carry. She helps if anyone asks her what she wants, and otherwise hooks her feet round things.
          threat: {rank: 2}
        bros:
          who: the seven brothers
          at: hub
          look: Seven oiled young men in very small jackets.
          text: They limber up <spot>.
          wants: to look good
          manner: Come on two at a time. They are vain, and take any dare, even one that lands them on their backs.
          threat: {rank: 2, number: 7}
        groom:
          who: Batbayar the groom
          at: door
          look: A nice young man, in several bandages.
          text: He waits <spot>, with a horse.
          wants: Saran
          manner: Explains the custom. Grandmother favours one leg, he says.
      uses:
      - A tub of mutton fat stands <spot>. It would grease a floor, or a person.
      - A long carpet lies <spot>, with one end loose. A sharp pull floors everyone on it.
      - The dowry [worth 3] is guarded <spot> by a camel [threat 3], which knows nothing of custom.
      levers:
      - at: side
        text: A bonesetter’s casebook lies <nook>. It shows that Grandmother cannot dodge a tap on the left knee, while she is throwing somebody.
        snag: The bonesetter, sitting nearby, shows it only to patients. His treatment hurts [harm 1 endure].
        rumour: The bonesetter has set up at <where>, and knows everybody’s joints.
      - at: far
        text: An old herdsman dithers <spot>, fifty years late with a poem for Grandmother. While he recites it, she sees nothing coming.
        snag: He needs a stiff drink and a disguise. The brothers throw him out on sight.
        rumour: An old man at <where> keeps clearing his throat.
      secrets:
      - at: near
        text: A rival chief’s scout lurks <spot>. Only Grandmother’s unbeaten name keeps sixty raiders off the family’s pastures.
        out: Grandmother mutters that a raiders’ scout is watching, and must not see her fall. Agree to floor her behind a blanket, for half the horses, or do it in public?
        when: before
        end: If she falls in public, the raiders come in autumn, and the family sends for whoever beat her.
        rumour: One guest at <where> is on nobody’s list.
      steps:
      - text: The brothers go hunting, and pile on one of the party [harm 1 endure].
        move: {bros: side}
      - text: Grandmother moves the bride to a new hiding place, under one arm.
        move: {gran: far, bride: far}
      - text: Grandmother gets bored, and waits for challengers at <at hub>. The brothers go to sit on the groom.
        move: {gran: hub, bros: groom}
      - text: The lucky hour passes. Custom forbids the pair to meet again.
        move: {groom: gone}
      gate:
        text: Four aunts [threat 2] hold this way, arms linked, and demand a toll of compliments and money.
        ways: Pay, get them dancing until they drop, or crawl through their legs, face down.
      wandering:
      - A drunken uncle [threat 3] wants a bout, and has forgotten about blades.
      - A loose horse bolts down the path [harm 2 dodge].
      - A small cousin kneels quietly behind somebody, while another one pushes.
      errands:
      - goal: the bride’s double
        lead: A second red veil is snagged at the way in.
        text: A spare headdress [worth 2] lies <spot>, guarded by a hunting eagle [threat 3]. Anyone wearing it passes for the bride, and Grandmother will chase the wrong one.
      - goal: the man who drew
        lead: An old champion’s belt hangs at the way in.
        text: A hermit [threat 4] lives <spot>, who once held Oyuun to a draw. He teaches the hold to whoever lasts a minute with him. A draw satisfies everyone’s honour.
      ends:
      - If the bride is carried out, the party gets twelve horses [worth 3]. Grandmother would like a rematch.
      - If not, Saran marries a man with more friends.
    - titles: [The Cold Bridegroom, Till Death and After, 'Red Silk, White Paper']
      scale: place
      avoid: [abbey, bathhouse, glacier, hollow-tree, hulk, library, lighthouse, mint, observatory, playhouse, saltmine, sea-caves]
      shape: stop-the-foe
      opening: Dowager Kwan’s son died unmarried, so she has bought him a living bride, Shulan. She has taken this place for the wedding tonight, and the couple will share one coffin. A red cord, proof against common blades, ties Shulan to the corpse. Paper servants keep the guests in order.
      hook: A girl’s shoe lands at your feet, with a note in it. “I am to be married tonight, to a dead man, and buried afterwards. My bride price is yours if you object.” It is wrapped in a wedding invitation, edged with black.
      rule: Any model made of funeral paper and burned here becomes the real thing, and serves whoever burned it until the scene ends.
      rulings:
      - Folding and burning one takes a round. Each person can have one at a time.
      - Tools, clothes and carriages all work. Beasts that the party folds are feeble [threat 1]. No model can cut the cord.
      - A beaten servant yields one sheet. Water ruins paper.
      tick: when the Dowager is insulted
      solution:
      - The party attends as guests, meets the Dowager, and steals paper.
      - They hear Shulan, question the maid, and fit out the schoolmistress.
      - They fight a corpse, then cheat the grave with a paper bride.
      showdown:
        begins: When anyone objects or touches the cord, the Dowager hurries to her son, points him at them, and burns her paper tiger.
        each-round: The groom strangles one person, dragging Shulan along. The tiger mauls anyone who gets behind him.
        won: Destroy the paper charm on the groom’s back, by which his mother works him. Two hits will do it. He unties the cord, and she yields.
        lost: The lid goes down on Shulan. Any of the party who fell is buried with her, as grave goods.
        after: The grave was promised somebody living. Two ox-headed ushers [threat 3] come up for Shulan, at <at hub>, and will not stay dead. They would take a paper bride instead, if it were dressed in her red and burned.
      pieces:
        kwan:
          who: Dowager Kwan
          at: hub
          look: A rigid old woman in white, with a fan and a taper.
          text: She receives guests <spot>.
          wants: her son not to be lonely
          manner: Is gracious to the invited, and has objectors thrown out. She yields only to her son’s own wish.
          threat: {rank: 2}
          special: She burns a paper tiger [threat 4] if attacked.
        groom:
          who: the groom
          at: deep
          look: A young corpse in wedding silk, with a red cord at his wrist.
          text: He is propped <spot>, beside the bride.
          wants: to be left in peace
          manner: Cannot speak. He strangles anyone who touches the cord, or at whom his mother points. Felled, he rises next round.
          threat: {rank: 4}
          special: He hops, and cannot turn quickly.
        bride:
          who: Shulan
          at: deep
          look: A young woman in red, gnawing at a cord.
          text: She kneels <spot>.
          wants: to be a spinster
          manner: Nursed the groom. She knows that a maid saw something, and that he sighed over a schoolmistress’s grave.
        paper:
          who: the paper servants
          at: near
          look: Eight flat, smiling footmen, rustling.
          text: They take coats <spot>.
          wants: good order
          manner: Seize anyone without an invitation or a gift. One invitation covers the party, until it makes trouble.
          threat: {rank: 1, number: 8}
          special: Burned, one becomes a soldier, and serves whoever lit it.
      uses:
      - A stack of funeral paper lies <nook>, enough for five models.
      - Wedding gifts are piled <spot>, among them a paper horse, ladder and cannon. A brazier stands dangerously close.
      - A hungry ghost [threat 3] squats <spot>, on real silver [worth 3]. It would swap for a paper dinner.
      levers:
      - at: side
        text: A dismissed maid hides <spot>. She saw the Dowager stick a charm on the groom’s back. Without it, he would free Shulan.
        snag: She talks only for her reference, which has been pasted into the tallest paper servant.
        rumour: A maid is crying at <where>, having seen something.
      - at: far
        text: The ghost of a schoolmistress sits <spot>, lonely and fond of the groom. If she attends the wedding, he is too shy to strangle anyone.
        snag: She will not come without a dress, a dowry and a carriage, all of paper.
        rumour: Somebody has been sighing at <where> for sixty years.
      secrets:
      - at: side
        text: A medicine spoon is hidden <nook>. Shulan gave the groom the wrong dose, by mistake, and it killed him. The Dowager does not know.
        out: Shulan whispers that she killed him, with the wrong spoon. The Dowager asks the party, on their honour, what she said. Tell her, or lie?
        when: after
        end: If the Dowager learns, she has Shulan tried. If they lie, the groom’s ghost knows, and seems grateful.
        rumour: Shulan threw something away at <where>.
      steps:
      - text: The servants sweep the place for gatecrashers, edges first.
        move: {paper: far}
      - text: The Dowager goes in to dress her son for the vows.
        move: {kwan: groom}
      - text: The procession carries the couple to their coffin, at <at hub>. The servants clear its way.
        move: {groom: hub, bride: hub, kwan: hub, paper: hub}
      - text: The lid is nailed down, and the earth goes on.
        move: {groom: gone, bride: gone}
      gate:
        text: Two painted door gods [threat 3] step out to bar this way. They are printed on paper.
        ways: Wet them, show the invitation, or burn them yourself and have them serve you.
      wandering:
      - A paper dog [threat 1] sniffs at the party, then runs for the nearest flame.
      - A dead ancestor [threat 3], come for the wedding, demands to know whose side they are on.
      - A string of firecrackers goes off underfoot [harm 1 dodge].
      errands:
      - goal: the matchmaker’s scissors
        lead: Snippets of red thread lead in.
        text: The matchmaker counts her fee [worth 2] <spot>, with two bullies [threat 2]. Her scissors can cut the red cord.
      - goal: the horoscope
        lead: A torn star chart lies at the way in.
        text: The astrologer is locked up <spot>, behind a paper dragon and a lit fuse [threat 4]. He found that this match would ruin the family, and will tell the Dowager so.
      ends:
      - If Shulan goes free, she hands over her bride price [worth 3], and never wears red again.
      - If she is buried, there is air for an hour, and the Dowager posts a guard for two.
    - titles: [A Few Short Words, The Uncle’s Speech, Pray Silence]
      scale: place
      avoid: [abbey, bathhouse, catacombs, glacier, kilns, library, mint, observatory, sea-caves]
      shape: whodunnit
      opening: Two clans have hired this place, as neutral ground, to end their feud with a wedding. The groom’s father lies dying of the peace cup, and his brother Dragan looks guilty. The poisoner is Father Anselm, the peacemaker, who has lived well off the feud for forty years.
      hook: A bride with a cake knife takes you aside. Her new father-in-law has been poisoned, two hundred armed guests are counting to ten, and you are the only people here who are nobody’s cousin. Find who did it, with three proofs, before the speeches.
      rule: At a toast, everyone with a cup must stop for a round, drink, and say one true thing about whoever is named.
      rulings:
      - The brandy hurts the toaster [harm 1 endure]. Every guest has a cup, but the sextons have none.
      - Speakers choose their truths. Until three proofs are shown, Anselm gets by with harmless ones, such as “I pray for him”.
      tick: when either clan is called a poisoner
      solution:
      - The party toasts its way round both clans, suspects Dragan, and finds the cup at <at hub>.
      - They find the wolfsbane at <at far>, and fight the sextons for the ledger at <at deep>.
      - They propose a toast to the poisoner, and wreck the cake.
      showdown:
        begins: The speeches start beside the dying man, at <at hub>. The party is called on first. Both clans loosen their knives.
        each-round: Custom demands a brandy with every claim [harm 1 endure]. Once Anselm is named, the sextons attack, and he bolts, striking with his ring.
        won: Show three proofs, and then toast Anselm. With no harmless truths left, he confesses, and gives up the antidote.
        lost: Whoever was wrongly named is cut down. The old man dies, and the feud begins again.
        after: Anselm oiled the cake too [harm 3 endure]. Six proud cooks [threat 2] are parading it from <at far> to the children at <at near>. They take warnings as insults to their baking, and have cleavers. Wreck it before it is cut.
      pieces:
        zorica:
          who: Zorica the bride
          at: door
          look: A bride in green, sharpening a cake knife.
          text: She paces <spot>.
          wants: not to be blamed
          manner: At a toast to Dragan, she says that he emptied a packet into the cup. At one to Anselm, she says that he kindly wiped its rim.
          threat: {rank: 2}
          special: Ten cousins [threat 2] come at her scream.
        dragan:
          who: Uncle Dragan
          at: hub
          look: A huge man in red, standing over a groaning old one.
          text: He rehearses a terrible speech <spot>.
          wants: blood
          manner: Blames the bride, and duels anyone who mentions packets. At a toast, he admits to adding sugar, and that Anselm has blessed every failed truce.
          threat: {rank: 3, armour: 1}
          special: Ten nephews [threat 2] join in if he is losing.
        priest:
          who: Father Anselm
          at: side
          look: A tired, kindly priest, carrying bandages.
          text: He prays <spot>.
          wants: forty more years
          manner: Helps, and reluctantly suspects Dragan. Accused early, he forgives the party, and both clans defend him. The antidote is in his boot.
          threat: {rank: 1}
          special: His ring holds one more dose [harm 3 endure].
        sextons:
          who: the sextons
          at: deep
          look: Two huge gravediggers in new boots.
          text: They are stacking new coffins <spot>.
          wants: no snooping
          manner: Kill anyone with a proof. They are paid by note, and do not know by whom.
          threat: {rank: 3, number: 2}
      things:
      - at: hub
        text: The peace cup lies <nook>. The dregs are only sugared wine, but the rim is smeared with bitter oil.
        proof: yes
      - at: deep
        text: A ledger lies <nook>, in Anselm’s handwriting. It orders forty coffins, dated last week.
        rumour: The gravediggers are very well prepared, at <where>.
        proof: yes
      - at: far
        text: Wolfsbane is drying <spot>, tied with a strip of altar cloth. Touching it numbs the heart [harm 2 endure].
        rumour: Somebody has been gardening at <where>, in gloves.
        proof: yes
      uses:
      - A cask of plum brandy stands <spot>, with a dozen cups.
      - A jug of cold tea lies <nook>. It looks just like brandy, and keeps a toaster sober.
      - The presents [worth 3] are heaped <spot>. Both clans have booby-trapped theirs [harm 2 dodge].
      levers:
      - at: near
        text: Dragan’s speech lies <nook>, and is dreadful. If the party mends it, he fights the sextons for them.
        snag: He duels anyone who says that it needs mending.
        rumour: Somebody left forty pages at <where>.
      secrets:
      - at: side
        text: A map lies <nook>, in cipher. Only Anselm knows where both clans’ missing dead are buried.
        out: Anselm says that he alone knows where both clans’ missing sons lie. He will tell, for a horse and a start. The mothers beg. Let him ride, or hang him?
        when: after
        end: If he rides off, the dead come home, and he finds another feud. If he hangs, they never do.
        rumour: The priest keeps a map at <where>.
      steps:
      - text: Anselm slips off to burn some wolfsbane. The smoke sickens anyone near [harm 1 endure].
        move: {priest: far}
      - text: Dragan marches on the bride. Knives are out, and only a toast will hold them.
        move: {dragan: zorica}
      - text: Anselm brings the sextons to the old man’s last rites. They waylay anyone with a proof.
        move: {sextons: hub, priest: hub}
      - text: The old man dies, and Dragan gives his speech. By its end there are twenty widows.
        move: {dragan: gone, zorica: gone}
      gate:
        text: Three cousins from each clan [threat 2] face off across this way, crossbows levelled.
        ways: Propose a toast and slip through, walk between with a baby, or get both to step back.
      wandering:
      - A duellist [threat 3] asks which clan the party favours. Both answers are wrong.
      - An altar boy innocently offers the party poisoned wafers [harm 2 endure].
      - The band [threat 1] starts a sword dance, in a narrow place [harm 1 dodge].
      errands:
      - goal: the last peacemaker
        lead: A withered wedding wreath hangs at the way in.
        text: The bride from the last failed truce lives <spot>, mad, with wolves [threat 2]. She saw Anselm oil that cup too. Her word is a proof.
      - goal: the herb woman
        lead: Bunches of herbs hang at the way in.
        text: A herb woman is tied up <spot>, beside a rising fire [harm 2 dodge]. She sold Anselm the wolfsbane, and can brew the antidote herself.
      ends:
      - If Anselm is exposed, the clans unite at last, against the church. Together they give the party a silver cup [worth 3].
      - If the wrong person is blamed, Anselm preaches beautifully at all the funerals.
