troubles:
  assize:
    about: A court sits on a case that no law foresaw.
    signs:
    - A horsehair wig hangs in the air <spot>, nodding off.
    - Exhibit C lies <nook>. It is <tool>, and it bleeds when lied to.
    - Twelve cold patches sit <spot>, in two rows.
    - A summons has been left <nook>, for you, with the date of death blank.
    - The witness waiting <spot> has brought her head in a string bag.
    - Red tape is coiled <nook>. It will tie up a ghost.
    - A pen scratches by itself <spot>, taking down all that you say.
    - Someone has stowed a black cap <nook>, worn through with use.
    - A prisoner’s dock stands <spot>, its rail gripped into ten grooves.
    - Skeletons picnic <spot>, having come early for good seats.
    - An oath book waits <nook>. Touch it, and you cannot lie until sunrise.
    - A noose dangles <spot>, with nothing to hold it up.
    - A ghost’s bribe is hidden <nook>, the two pennies from his own eyes.
    - A litigant sits <spot>, cobwebbed, confident of being called next.
    - Bundled <nook> are pardons, each dated one day too late.
    - A voice <spot> cries “All rise,” and your hair obeys.
    spread:
    - Dead witnesses in the matter of <want> were kept waiting here, and passed the time by hiding one another’s grave goods.
    - The ghosts’ court once stored its exhibits here. Whoever removed those awkward for <foe> overlooked the valuable ones.
    - Last night the jury was brought here to view the scene, and frost shows what they touched while discussing <want>.
    - This place lies just outside the court’s jurisdiction, so friends of <foe> have found it handy for losing things.
    - Dead barristers dined here between sittings, laying bets on <want>, and were called back before anyone collected the stakes.
    - Everything struck from the record about <foe> blew through here last night, whispering, and left frost on whatever was worth taking.
    wandering:
    - A transparent usher calls a name, very like yours, for the second time.
    - A hanged man seeks signatures for his appeal, his head on one side.
    - Two dead advocates stroll through you, agreeing the result over lunch.
    - A living juror, summoned by mistake, asks to borrow a scarf.
    plots:
    - titles: [The Witnesses Are Dead, A Bell for the Defence, The General’s Day in Court]
      avoid: [library, mint]
      shape: escort
      opening: The ghosts of a burned village, having no hall, are trying the absent General here. He has sent an exorcist, Father Benno, and six veterans to snuff out the witnesses. The last, a weaver called Anzhela, is hiding. She must be carried to Prosecutor Illari before the court rises.
      hook: Your campfire clears its throat, and swears you in as officers of the court. A village was burned, it says, and the last witness is hiding here from a man with a bell. Bring her to the prosecutor tonight. Until you do, no other fire will warm you.
      rule: The village’s ghosts live in flames, and will leap to any other flame in the same location when asked.
      rulings:
      - Any candle, torch or lantern can carry a ghost.
      - Each ghost can flare once, burning one foe [harm 2 dodge]. That puts its flame out.
      - A doused ghost leaps to another flame. If there is none, it flees to <at deep>.
      tick: whenever a ghost is snuffed out
      solution:
      - Illari, at <at door>, lends the party a ghost. They smuggle it past the veterans at <at hub>.
      - They win over the valet, shake Benno with the shawl, and coax Anzhela from <at deep>.
      - They run her to the witness stand, then save the valet from the jury.
      showdown:
        begins: When Anzhela leaves <at deep>, she burns too brightly to hide. Benno follows, and the veterans scatter to hold the way.
        each-round: "Play one trouble: a draught that blows out unshielded flames, two veterans with buckets, then four with halberds. If one holds the party up, Benno arrives and rings."
        won: Bring Anzhela to the court at <at door>, in any flame.
        lost: If the bell catches Anzhela with no spare flame near, she is destroyed. The court has no case.
        after: The jury will not wait for sentence. Twelve burning ghosts [threat 1] chase the General’s valet, who only held the horses, to <at hub>, leaping from light to light. Save him by dousing every flame there.
      pieces:
        want:
          who: Prosecutor Illari
          at: door
          look: A woman of flame, standing in a brazier. Twelve candles listen to her.
          text: She addresses her jury of candles <spot>, playing for time.
          wants: one witness heard to the end
          manner: Explains the flames, the shawl and the valet, and where Anzhela hides. Lends the party a ghost, a keen young usher. The court itself is proof against bell and water.
        veterans:
          who: the veterans
          at: hub
          look: Six grey soldiers, each with a halberd and a bucket.
          text: They stand <spot>, stamping on a cinder.
          wants: never to hear their names read out
          manner: They burned the village, and attack whoever says so, or will not put out a light. They let through anyone who shows no flame.
          threat: {rank: 2, number: 6, armour: 2}
          special: A thrown bucketful douses a flame [harm 0 dodge].
        foe:
          who: Father Benno
          at: far
          look: A gentle, red-eyed priest, holding a handbell by the clapper.
          text: He prays <spot>, over a row of smoking wicks.
          wants: to put the poor things out
          manner: Thinks it a mercy, having never let a ghost finish speaking. Weeps at any argument, and carries on. Rings at any haunted flame that he sees.
          threat: {rank: 4}
          special: Each ring destroys a ghost with no spare flame, and hurts its bearer [harm 3 resist].
        anzhela:
          who: Anzhela
          at: deep
          look: A woman an inch high, weaving inside a candle flame.
          text: Her candle stub burns <nook>, very low.
          wants: to say all sixty names
          manner: Comes with anyone who shows her two flames, so that she has one to spare. Dares name nobody before she reaches the court.
      uses:
      - A bow and five pitch arrows lie <nook>. A ghost can ride one, or leap to where it lands.
      - A powder keg [harm 3 dodge] stands <spot>, beside a lit candle. The child’s ghost in it jumps at loud noises.
      - A dead blacksmith glows <spot>, in a pot of coals. Carried along, he will melt one lock, chain or blade.
      levers:
      - at: side
        text: A shawl lies <nook>, with Anzhela’s testimony scorched into it. Once Benno has read it, he cannot bring himself to ring, the first time.
        snag: The words show only by a ghost’s light, and that ghost must come within reach of the bell.
        rumour: One witness feared that she would not last, and left a copy at <where>.
      - at: near
        text: The General’s valet dithers <spot>, with a gimlet. Won over, he holes all the veterans’ buckets.
        snag: He wants a promise of protection, and somebody to distract the veterans meanwhile.
        rumour: A servant at <where> is working up to his first brave deed in thirty years.
      secrets:
      - at: far
        text: The court’s list of the accused lies <nook>, taken from a snuffed witness. It names sixty soldiers, to burn with the General. Twenty were drummer boys.
        out: On the stand, Anzhela says that everyone she names will burn. Should she name all sixty, or spare the drummer boys, and let the General plead a faulty record?
        when: after
        end: If all are named, sixty old men burn in their beds. If any are spared, the General is only disgraced, and lives.
        rumour: Old men keep creeping towards <where>, to see how long the list is.
      steps:
      - text: Benno joins the veterans, ringing as he walks. Far off, a voice stops in mid-sentence.
        move: {foe: hub}
      - text: The veterans charge the party’s lights with buckets and halberds. Then they picket the court.
        move: {veterans: door}
      - text: Benno finds Anzhela, wherever she is, and begins a last prayer for her. Her scream comes out of every flame.
        move: {foe: anzhela}
      - text: The bell rings. The case is dismissed for want of witnesses, and the court goes out, candle by candle.
        move: {anzhela: gone, want: gone}
      gate:
        text: The veterans have hung this way with dripping blankets, which put out any flame carried through.
        ways: Light a flame on each side and lift a corner, shut a lantern in a pot, or haul them down.
      wandering:
      - The General’s water spaniels [threat 2] run down whoever carries a light, and shake themselves.
      - A ghost maddened by burning [threat 3] leaps into the party’s torch, and sets about their hair and packs.
      - Half a ghost, interrupted by the bell, drifts by on a spark. She repeats the start of her evidence.
      errands:
      - goal: the General’s written order
        lead: A dispatch rider’s scorched glove lies beside it.
        text: A dispatch rider’s skeleton [threat 3] stands <spot>, and fights for its satchel until somebody signs a receipt. Inside is the order to burn the village. It convicts the General, however many names are left out.
      - goal: the village’s storm lantern
        lead: A steady yellow gleam shows far inside.
        text: The village’s storm lantern hangs <spot>, over a bed of live embers crusted with ash [harm 2 dodge]. No water can put it out, and the bell must ring twice to do so.
      ends:
      - If Anzhela testifies, the village is back on every map by morning. Its dead will speak for the party someday, in any court.
      - If she is snuffed out, history records no such village. The party eats cold dinners for a year and a day.
    - titles: [Custody, The Better Parent, Until He Comes of Age]
      shape: two-factions
      opening: The dead hold their court here. One of them, Ghislaine, is suing for her living son Wiremu, aged seven. To go with her, he must die. His stepfather Evaristo loves him, but is hopeless with words, and the jury leans her way. Unless she withdraws, her dead aunts collect the boy tonight.
      hook: A big man has mistaken you for the lawyers that he sent for, and has already pressed the fee into your hands. His dead wife is suing for their boy, and winning. “Tell them he ought to live,” he says, and goes in ahead. “I can’t put it how it should be.”
      rule: The dead pass through anything that has not been mended by hand, but to them a darned sock is solid iron.
      rulings:
      - Anything may be broken and mended on purpose, but not during a fight.
      - Only mended weapons hurt the dead. Mended clothes are plate armour against them.
      - A rope, cut and retied, holds any ghost but Ghislaine, whom the court protects.
      tick: whenever the party insults the court
      solution:
      - Evaristo, at <at near>, fails to make his case. The party darns itself some armour, and meets the aunts at <at hub>.
      - They hear Ghislaine at <at deep>, and hunt for evidence at <at side> and <at far>.
      - They bargain for Wiremu’s life, then chase his ghost.
      showdown:
        begins: When the party asks for terms, at <at deep>, the parents face each other. Ghislaine demands proof that Wiremu is looked after. Evaristo demands that he live.
        each-round: Ghislaine hears one argument, and touches the speaker if it is mere talk [harm 3 endure]. One aunt stabs whoever would speak next.
        won: "She gives up the boy for any two of these: the coat, her mother’s word, and Evaristo’s promise to stop travelling."
        lost: After three arguments without evidence, Ghislaine embraces Wiremu, and he dies. Evaristo asks the aunts for a larger shroud.
        after: Wiremu has sat too long among the dead, and slips out of his body. His ghost skips off to <at far>, where the court’s black dog [threat 3] rounds up strays. Catch him in something mended, and stitch him back.
      pieces:
        want:
          who: Evaristo
          at: near
          look: A huge carter, with a bandage on every finger.
          text: He rehearses a speech <spot>. So far it goes, “Well.”
          wants: Wiremu to grow up
          manner: Has noticed that ghosts bump into his patched hat. Admits, if pressed, where he hid the coat, and that he travels too much. Never fights Ghislaine.
          threat: {rank: 2}
        aunts:
          who: the aunts
          at: hub
          look: Four transparent ladies in funeral hats, carrying long scissors.
          text: They sit <spot>, cutting out a small shroud.
          wants: a child about the place again
          manner: They attack anyone who brings evidence for Evaristo, or leads the boy away. Whoever claims to be on their side is sent to fetch them the coat.
          threat: {rank: 3, number: 4}
          special: A snip undoes one mend [harm 0 dodge].
        foe:
          who: Ghislaine
          at: deep
          look: A young woman, white with frost. Twelve dim jurors drift behind her.
          text: She pleads <spot>, holding her hands carefully behind her back.
          wants: her son looked after
          manner: Says that talk is cheap. Attacks whoever seizes Wiremu, or calls her a murderess. Beaten, she forms again, colder.
          threat: {rank: 4}
          special: Her touch stills the blood [harm 3 endure].
        boy:
          who: Wiremu
          at: deep
          look: A boy in shirtsleeves, shivering, with his hair carefully combed.
          text: He sits as near to his mother as he can.
          wants: the hearing never to end
          manner: Testifies that Evaristo starves him, and blushes. Does not understand that he would die. Runs back to Ghislaine unless he is carried.
      uses:
      - A much-mended fishing net lies <nook>. It would hold two ghosts, until one of them found her scissors.
      - A riveted teapot rattles <spot>, marked Valuable [worth 2]. A furious dead uncle [threat 3] is shut inside.
      - A tinker’s kit lies <nook>, with glue, wire and needles. It mends a thing in moments, even during a fight.
      levers:
      - at: side
        text: The boy’s coat is hidden <nook>, covered in hundreds of Evaristo’s terrible, careful stitches. It is evidence.
        snag: Evaristo disowns it until somebody praises the work. The aunts would unpick it.
        rumour: A big man sits up at <where> every night, sucking his pricked thumbs.
      - at: far
        text: Ghislaine’s dead mother sits <spot>, pinned under a patchwork quilt. She too could have claimed her child, and let her live. Her word is evidence.
        snag: She is too faint to be heard, unless somebody lends her a throat [harm 2 endure].
        rumour: A very faint ghost at <where> was told that her evidence would not be needed.
      secrets:
      - at: door
        text: A child’s tally is scratched <spot>, headed “Times I saw Mam”. The hearings are Wiremu’s only sight of her, and he lies to make them last.
        out: Wiremu howls that he will never see her again. The court offers yearly visits, each costing a year of his life. Evaristo looks at his lawyers. Visits, or none?
        when: after
        end: With visits, Wiremu has a mother, and dies at forty. Without, he lives to be old, and forgets her face.
        rumour: A child combs his hair at <where> before every sitting of the court.
      steps:
      - text: Evaristo is called away to give evidence. He says, “Well,” and stops. Wiremu begins to cough.
        move: {want: deep}
      - text: The aunts rise round the party, snip at every mend and attack. Then they go sniffing after the boy’s coat.
        move: {aunts: side}
      - text: The jury retires, weeping. The aunts come to fit the shroud, and Evaristo stands over the boy, bellowing for his lawyers.
        move: {aunts: boy}
      - text: The court finds for the mother. She takes Wiremu in her arms, and the coughing stops.
        move: {foe: gone, boy: gone, aunts: gone}
      gate:
        text: The dead queue here for the public seats, packed tight. Walking through them freezes the blood [harm 2 endure].
        ways: Shove through behind something mended, announce yourselves as counsel, or start a rumour of a better trial.
      wandering:
      - A dead nursemaid [threat 2] tries a nightshirt with no opening on the smallest of the party.
      - The court’s black dog [threat 3] runs through shields and armour, to drag somebody off for contempt.
      - A juror, stretching his legs, asks whether being alive is really all that people say.
      errands:
      - goal: Ghislaine’s last wishes
        lead: A notary’s ribbon trails in, stiff with frost.
        text: A dead notary [threat 3] sits <spot>, on a deed box that he has been bribed to lose. Inside, in Ghislaine’s writing, is “Let him get old and fat.” As evidence, it is as good as the coat.
      - goal: the boy’s mended kite
        lead: A string, knotted in twenty places, leads in.
        text: A kite, more patch than kite, is snagged <spot>. Three dead children [threat 1] fight for it, since it is the only toy that they can hold. It makes a shield that no ghost can pass or snip.
      ends:
      - If Wiremu lives, Evaristo gives the party his cart and horses [worth 2], almost in silence.
      - If Ghislaine wins, she sees by morning what she has done. She haunts the party, asking why they did not argue harder.
    - titles: [He Insists It Was Murder, An Undignified End, The Cheese Did It]
      avoid: [catacombs, glacier, mint, saltmine, sea-caves]
      scale: place
      shape: whodunnit
      opening: Lord Haverbrack, staying here with his household, died by treading on a cheese. Mortified, his ghost swears that his cook, Nkiruka, led six assassins against him. A dead judge will hang her at dawn, unless the story is disproved. Nobody knows that she left the cheese in his path on purpose.
      hook: You laughed at a funeral notice, and a ghost has named you as accomplices. Lord Haverbrack says that his cook and six assassins murdered him. She hangs at dawn, and you after her, unless you bring the judge three proofs of how he really died. There is a smell of cheese.
      rule: Swear that you saw something, and a solid ghost of it appears, until somebody laughs at it.
      rulings:
      - Your sworn tool works, and your sworn creature [threat 2] fights for you. Your next oath dispels it.
      - A fresh joke by a player dispels one sworn thing, and takes their round.
      - Sworn things prove nothing. The living can swear to nothing bigger than a horse.
      tick: whenever anyone says “cheese” to his lordship
      solution:
      - The party is charged at <at door>, questions a cook who is far too calm, and heckles the assassins at <at hub>.
      - They search out a slipper, a body and a cheese.
      - They present their case over the victim’s objections, then face his last exaggeration.
      showdown:
        begins: When the party asks for a hearing, at <at door>, Lord Haverbrack storms in to object. The judge asks who killed him.
        each-round: The party shows one proof. His lordship swears to a wolf, a headsman or another horror [threat 3], which strikes the speaker before anyone can joke.
        won: Accuse the cheese, and show the slipper, the body and the cheese itself. His lordship draws his sabre on it, and is removed.
        lost: If the party lacks three proofs, the rope hangs the cook. They have until dawn to flee.
        after: His lordship swears that it was at least an enormous cheese. That cheese [threat 4] appears at <at hub>, and rolls after the party. Its rind is too thick for jokes. Melt it, carve it or wedge it.
      pieces:
        want:
          who: Cook Nkiruka
          at: door
          look: A floury woman in fetters of mist, entirely calm.
          text: She sits <spot>, shelling peas.
          wants: to be asked the wrong questions
          manner: Says truly that she never touched him, and that the household hid his slipper, his body and a cheese. Knows where. Changes the subject if asked whose cheese.
        judge:
          who: Judge Ulick
          at: door
          look: A skeleton in a wig, holding a rope that moves by itself.
          text: He swears that he saw a chair, and sits on it.
          wants: to be finished by dawn
          manner: Explains the swearing. Believes nothing without three proofs. Has never laughed. Sets his rope on anyone who frees the cook, or flees the case.
          threat: {rank: 5}
          special: His rope hangs whoever it catches [harm 3 dodge].
        assassins:
          who: the assassins
          at: hub
          look: Six masked giants, each with two daggers, and a third in his teeth.
          text: They lurk <spot>, exactly as described.
          wants: to have really happened
          manner: Sworn into being by his lordship. They attack anyone who passes them or carries a proof. One joke dispels just one of them.
          threat: {rank: 3, number: 6}
        foe:
          who: Lord Haverbrack
          at: deep
          look: A stout ghost in a dressing gown and one slipper, striking an attitude.
          text: He poses <spot>, adding a detail to his story.
          wants: a death fit for a monument
          manner: Draws his sabre on anyone who smirks, mentions dairy goods or takes the cheese. Slain, he gets up, delighted.
          threat: {rank: 4}
      things:
      - at: side
        proof: yes
        text: His lordship’s slipper lies <nook>, its sole thick with curd. His wolfhound [threat 3] is lovingly licking it clean.
        rumour: The dog took something of his master’s to <where>, and will not drop it.
      - at: far
        proof: yes
        text: The body lies <spot>, dressed in armour afterwards, with one bruise and no stab wounds. It takes three to carry, or something sworn into being.
        rumour: They laid him out at <where>, and let nobody lift the visor.
      - at: deep
        proof: yes
        text: The cheese is hidden <nook>, footprint and all. Whoever carries it can be smelled from anywhere, and cannot hide.
        rumour: Something at <where> is getting harder to conceal with each passing day.
      uses:
      - A footman stands <spot>, coached to swear that he saw a tiger [threat 2]. He practises on whoever startles him.
      - A jest book lies <nook>. Its two good jokes will each dispel one sworn thing, if read aloud.
      - A sworn heap of gold glitters <spot>, over a real mantrap [harm 2 dodge]. The coins are spelled wrongly.
      levers:
      - at: near
        text: A ballad-maker sits <spot>, short of material. If she offers him a nobler death, his lordship retracts his story, which counts as one proof.
        snag: The party must first act out that death for her, with sworn props and real danger [harm 2 dodge].
        rumour: A poet at <where> will make anybody a hero for half a crown.
      - at: far
        text: Lady Haverbrack sits <spot>, reading an insurance policy. While she attends the hearing, her husband dares not swear to anything worse than a goose [threat 1].
        snag: The policy pays for murder, but excludes cheese. Bribe her [worth 3], or steal the policy.
        rumour: Her ladyship has been reading small print at <where>, and pricing the furniture.
      secrets:
      - at: side
        text: The cook’s diary lies <nook>. She set a cheese in his path every evening for nine years, ever since he had her son transported for poaching.
        out: The judge asks the party to confirm that it was an accident. Nkiruka whispers that it took nine years of cheeses. Do they perjure themselves, or let her hang?
        when: after
        end: If the party calls it an accident, Nkiruka goes to find her son. If they tell, she hangs alone, and his lordship is unbearably vindicated.
        rumour: The cook buys far more cheese than she serves, and does her accounts at <where>.
      steps:
      - text: Lord Haverbrack goes to admire his own body, describing the fight at the top of his voice.
        move: {foe: far}
      - text: He swears that the assassins brought a bear [threat 4]. It appears beside the party, and sets about them.
      - text: The assassins surround the court, to stop any evidence from reaching it. Ghostly carpenters start hammering.
        move: {assassins: door}
      - text: The cook is hanged, and returns at once to object. The judge’s rope goes looking for the accomplices.
        move: {want: gone}
      gate:
        text: His lordship has sworn that a wall of flame stood here [harm 2 dodge]. It has his profile.
        ways: Laugh at it, swear to a barrel of water, or run through in something wet.
      wandering:
      - A seventh assassin [threat 3], from an earlier version of the story, leaps out with a harpoon.
      - Two dead tipstaves [threat 2] seize whoever last smiled, and drag them off for contempt.
      - The butler is trying not to laugh. If anybody says “rind”, he dispels the nearest sworn thing.
      errands:
      - goal: the maid who saw it
        lead: Muffled hiccups of laughter come from inside.
        text: A housemaid hides <spot>, besieged by a sworn crocodile [threat 3] that she is too frightened to find funny. She saw him go over, both feet in the air. Her evidence counts as a proof.
      - goal: the family’s book of deaths
        lead: The Haverbrack crest is carved beside it, over the motto “Never Our Fault”.
        text: A dead ancestor [threat 3 armour 2] guards a book hidden <nook>. It records how every Haverbrack really died, by goose, bath or trouser. It counts as a proof, and the family would buy it [worth 3].
      ends:
      - If Nkiruka is cleared, she gives the party a recipe that once ended a war [worth 3]. It is for a soufflé.
      - If the case is lost, the judge’s rope follows the party until they win an appeal. The monument shows nine assassins.
