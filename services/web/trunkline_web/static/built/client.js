// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as mt,$a as yo,A as q,Aa as pe,Ab as Po,Ac as Xt,Ba as At,Bb as yt,Bc as Et,C as me,Ca as uo,Cb as Eo,Cc as Zt,D as ue,Da as E,Db as he,Dc as te,E as ct,Ea as X,Eb as No,Ec as ee,F as Bt,Fa as Z,Fb as vt,Fc as tn,G as de,Ga as y,Gc as oe,Ha as at,Hb as Ro,Hc as kt,Ia as W,Ib as Lo,J as je,Ja as F,Jb as bt,Jc as en,K as G,Ka as xt,Kb as Yo,L as He,Lb as Co,M as qe,Mb as Mo,Mc as on,Na as Y,Nb as Go,Nc as nn,O as Wt,Oa as qt,P as Ue,Pa as po,Pb as Bo,Pc as an,Qb as D,Qc as ye,R as p,Ra as ut,Rb as ot,Rc as sn,S as Fe,Sa as tt,Sb as Wo,Sc as rn,T as k,U as B,Ua as It,Ub as Do,Va as Ut,Vb as jo,Wa as fo,Wb as Ho,Wc as cn,Xa as ho,Xb as R,Xc as ln,Y as Ke,Ya as go,Yb as ge,Yc as ve,Z as Ve,Za as wo,Zc as v,_ as lt,_a as $o,a as Le,aa as x,ab as vo,ac as we,b as it,ba as ze,bb as bo,c as Ct,ca as T,cb as ko,d as Ye,da as I,db as Ft,dc as qo,e as Mt,ea as Qe,eb as dt,f as r,fa as Je,fb as pt,ga as Xe,gb as _o,h as l,ha as Ze,hb as To,hc as $e,i as Q,ia as Ot,ib as ft,ic as Uo,ja as N,jb as K,jc as Fo,k as Ce,ka as O,kb as st,l as Me,la as Dt,lc as Ko,m as A,ma as to,mb as ht,mc as Vo,na as eo,nb as gt,nc as zo,o as Ge,oa as oo,ob as Kt,oc as Qo,p as Be,pa as no,pb as wt,q as J,qa as ao,qb as So,r as L,ra as so,rb as Oo,s as Gt,sa as jt,sb as Vt,t as We,ta as ro,tb as $t,tc as Jo,u as H,ua as io,ub as et,uc as Xo,v as De,va as co,vb as Ao,vc as Qt,wa as lo,wb as zt,x as t,xa as Ht,xb as fe,xc as Zo,y as nt,ya as U,yb as xo,yc as Jt,z as b,za as mo,zb as Io,zc as Pt}from"./chunk.js";var be=(e,o)=>r`<div class="shelf">
    ${e.map(n=>ra(n,!o.some(s=>s.title===n.key)))}
  </div>`;function ra(e,o){let{key:n,name:s,description:a}=e,i=r`<a class="button ${o?"primary":""}" href="/learn/${n}"
    >${t("Learn to play")}</a
  >`,c=y(t("Play a bot"),()=>Nt(e),{kind:o?"":"primary",label:t("Play a bot at {title}",{title:dt(e)})}),m=r`<a class="button quiet" href="/new?title=${n}">${t("Play friends")}</a>`;return r`
    <section class="card title-card" aria-label=${s}>
      ${gt(n,"banner")}
      <h2>${s}</h2>
      <p>${a}</p>
      <div class="ways-in">
        ${i} ${K()?l:[c,m]}
        <a class="button quiet" href="/rules/${n}">${t("Rules")}</a>
      </div>
    </section>
  `}async function Nt({key:e},o="normal"){await st();let s=await p("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:o}],visibility:"private"});await E(`/games/${s.id}`)}var ia=900,ca=38,la=3e3,_t=class{#t=new Map;#e={key:"",story:[]};constructor(o,n,s){this.shown=o,this.client=n,this.map=s}get story(){let{game:o,events:n}=this.shown,s=`${n.length} ${o.last_event_seq}`;if(s!==this.#e.key){let a=n.filter(({seq:i})=>i<=o.last_event_seq);this.#e={key:s,story:Eo(o,a,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:o,events:n}=this.shown,s=this.story.filter(({isUndone:m})=>!m);if(!o)return s.slice(Math.max(0,s.findLastIndex(({isTurn:m})=>m)));let a=m=>m.isTurn&&m.seat===o.seat&&he(m.events[0]),i=n.findLast(m=>m.seq===o.last_turn_seq&&he(m)),c=Math.max(i?.seq??0,s.findLast(a)?.seq??0);return s.filter(({seq:m})=>m>c)}get news(){let{lines:o}=this;return this.#o(o),o.flatMap(({seq:n,events:s})=>s.map(a=>({event:a,delay:this.#t.get(n)?.delay??0})))}view(o){let{lines:n}=this;this.#o(n);let s=n.filter(({seq:i})=>(this.#t.get(i)?.at??0)<=performance.now()),a=s.at(-1)??this.story.findLast(i=>!i.isUndone&&!n.includes(i));return r`
      <button class="ticker" ?disabled=${!o} @click=${o}>
        <span class="unseen">${t("The latest move:")}</span>
        ${a?Q(a.seq,r`<span class="line ${a.text.length>ca?"long":""}">
                  ${a.seat===null?l:wt(a.seat)}<span>${a.text}</span>
                </span>`):l}
        ${o&&s.length>1?r`<small>${b("+{count} more","+{count} more",s.length-1)}</small>`:l}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${n.map(({text:i})=>r`<span>${i} </span>`)}
      </p>
    `}#o(o){let n=o.filter(({seq:c})=>!this.#t.has(c)),s=ko()?0:Math.min(ia,la/o.length),a=performance.now(),i=Math.max(a-s,...o.map(({seq:c})=>this.#t.get(c)?.at??-1/0));for(let{seq:c}of n)i+=s,this.#t.set(c,{at:i,delay:Math.round(i-a)}),i>a&&setTimeout(A,i-a+1)}};var ma=1100,ne=class extends Yo{#t=-1;constructor(o,n,s,a){super(ua(o),[],a,new Map),this.positions=o.positions,this.lesson=n,this.guidance="";do this.#o();while(!this.game.result&&(this.step<s||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:o})=>o.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(o){let n=s=>JSON.stringify([this.lesson.targetsOf(s),s.map(a=>"tickets"in a?a:a.type)]);if(n(o)!==n(this.taught))return this.staged=void 0,I(t("That is allowed in a real game. For now, do as the guide says."));this.#o(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await Ye(ma),this.signal.aborted)return;this.#o()}}#o(){let{taught:o,events:n,secrets:s=null,...a}=this.positions[++this.#t],i=this.#t+1,c=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let m of n)this.events.push({...m,seq:this.events.length+1,version:i,by:c});this.secrets=s,this.accept({...this.game,...a,version:i,last_event_seq:this.events.length,status:a.result?"finished":"running",legal_actions:o})}};function ua({options:e}){let o=[null,"easy"].map((s,a)=>({seat:a,bot_level:s,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:o,you:0,last_event_seq:0,annulled_reason:null}}async function mn({params:{title:e},query:o,signal:n}){if(!Object.hasOwn(bt,e))return U(404);let s=bt[e],{lesson:a}=s,[i,c,m]=await Promise.all([O(),go(`recordings/${e}.json`),p("GET /v1/titles/{title}/maps/{map}",{title:e,map:a.map}),$o({title:e,key:a.map})]);if(!c)throw Ue();let h=i.find($=>$.key===e),u=to(m,h),f=new ne(c,a,Number(o.get("step")),n),[d,_]=[s.play(f,u),new _t(f,s,u)],w=o.has("step"),S=!1;function g($){let M=(w?a.targetsOf(f.taught):[]).flatMap(j=>$.targets.find(sa=>sa.id===j)??[]).find(({chosen:j})=>!j);return{...$,targets:M?[M]:[],choose:j=>{S=!j&&!!M,j&&$.choose?.(j)},beacon:M&&wo(M)}}function V($,C){if(!f.isMyTurn)return t("Now it is the bot's turn. Watch the board.");if(S&&!$)return t("Tap inside the blue ring.");let[z,M]=a.steps[f.step];return $&&C?M??z:z}let P=()=>r`
    <h2>${t("Learn by playing")}</h2>
    <p class="guide">${a.welcome}</p>
    <div class="actions">
      ${y(nt("a lesson","Start"),()=>w=!0,{kind:"primary push"})}
    </div>
  `,ie=()=>r`
    <section class="ending won">
      <h2 role="status">${T("trophy")}${t("You won")}</h2>
    </section>
    <p class="guide">${a.farewell}</p>
    ${d.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${t("Rules")}</a>
      ${y(t("Play a real game"),()=>Nt(h,"easy"),{kind:"primary push",disabled:f.isBusy})}
    </div>
  `;function ce(){let{game:$,step:C}=f,z=g(d.scene(_.news)),M=!z.beacon;f.guidance=V(M,a.targetsOf(f.taught).length>0),w&&!n.aborted&&location.search!==`?step=${C}`&&history.replaceState(history.state,"",`?step=${C}`);let le=a.steps.length,j=r`<small class="progress"
      >${t("{number} of {total}",{number:Math.min(C+1,le),total:le})}</small
    >`;return r`
      <div class="table lesson ${M?"ready":""} ${$.result?"over":""}">
        ${Kt("/",t("Leave the lesson"),dt(h),"",j)}
        ${zt($,$.state,$.waiting_on,s)} ${_.view()} ${Ft(z)}
        <section class="dock" aria-label=${t("Your move")}>
          ${$.result?ie():w?d.dock():P()}
        </section>
        ${d.overlay?.()}
      </div>
    `}return{title:t("Learn {title}",{title:h.name}),fullScreen:!0,view:ce}}async function dn({signal:e}){k()||ft();let[o,n,s]=await Promise.all([O(),k()?da(e):null,pa()]);return n?.current.length||n?.past.items.length||n?.calls.length?{title:t("My games"),view:()=>[un(s),ha(o,n)]}:{title:nt("the home page, in a short tab","Play"),view:()=>[un(s),fa(o)]}}async function da(e){await x.whenKnown(),x.whenAnyComes(X,e);let[o,n,s]=await Promise.all([N("GET /v1/games",{stage:"current"}),Ot("GET /v1/games",{stage:"past",limit:5}),cn()]),a=({seats:u,you:f})=>u[f??-1].deadline??"9",i=o.filter(tn);i.sort((u,f)=>a(u).localeCompare(a(f)));let c=o.filter(u=>oe(u).needsMe),m=o.filter(({status:u})=>u==="running"),h=[...new Set([...i,...c,...m,...o])];return{myTurn:i,current:h,past:n,calls:s}}async function pa(){let e=k();return!e||e.guest||e.kid?[]:(await N("GET /v1/groups",{})).filter(({role:o})=>o==="leader")}var un=e=>e.length?r`<nav class="actions my-groups" aria-label=${t("My groups")}>
        ${e.map(({id:o,name:n})=>r`<a class="button small" href="/groups/${o}">${T("users")}<bdi>${n}</bdi></a>`)}
      </nav>`:l;function fa(e){let o=q("You need no account to play. Have one? <link>Sign in</link>.",{link:n=>r`<a href="/sign-in">${n}</a>`});return r`
    <header class="hero">
      <h1>${t("All aboard")}</h1>
      <p>
        ${t("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${K()?r`<section class="card">${ht()}</section>`:l} ${be(e,[])}
    ${k()||K()?l:r`<p class="centred faint">${o}</p>`}
  `}var ha=(e,{myTurn:o,current:n,past:s,calls:a})=>r`
  <header class="heading">
    <h1>${t("My games")}</h1>
    <a class="button ${o.length?"":"primary"}" href="/new"
      >${T("plus")}${t("New game")}</a
    >
  </header>
  ${o.length?ga(o):l} ${ln(a)}
  ${kt(n,e,t("You have no game on. Start one below."))}
  ${k()?.guest?r`<p class="note">
          <span>${t("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${H("/sign-up")}>${t("Sign up to play anywhere")}</a>
        </p>`:l}
  ${s.items.length?r`<h2>${t("Past games")}</h2>
          ${kt(s.items,e,"")}${xt(s)}`:l}
  <h2>${t("Start a game")}</h2>
  ${be(e,[...n,...s.items])}
`,ga=e=>r`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${b("Take your turn","Take your turns",e.length)}</b>
      <span>${b("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${T("chevron-right")}
  </a>
`;var wa=["check_in_opened","pairings_ready","tournament_invited"],pn={advanced:t("You went through to the next stage"),announced:t("A message from the organiser"),bye_given:t("You were given a round with no opponent"),deadline_changed:t("The round's deadline was moved"),eliminated:t("You were knocked out"),ladder_closed:t("This ladder was closed"),ladder_handed_over:t("This ladder was handed to you"),missed_check_in:t("You did not check in, and lost your place"),named_co_organiser:t("You were named a co-organiser"),place_given:t("You were given a place from the waiting list"),player_substituted:t("A substitute was brought in"),promoted:t("You moved up a division"),relegated:t("You moved down a division"),season_closed:t("A season has closed"),start_time_changed:t("The start was moved"),too_few_to_start:t("There were too few players to start"),tournament_cancelled:t("This tournament was cancelled"),tournament_finished:t("This tournament has finished"),tournament_handed_over:t("This tournament was handed to you"),tournament_won:t("You won"),withdrawn_as_absent:t("You missed your game, and were withdrawn")},ke=({type:e})=>wa.includes(e),fn=e=>[...new Set(e.flatMap(({type:o,text:n})=>n?[]:pn[o]??[]))];async function hn({type:e},o){if(!o||!we(o))return{competition:o};let n=ge(o)?e==="pairings_ready"&&!!await on(o):o.progress?.next_round_paired;return{competition:o,hasPairings:n}}async function gn(e){let{ladder_id:o,tournament_id:n}=e,s=n?await p("GET /v1/tournaments/{tournament_id}",{tournament_id:n}):await p("GET /v1/ladders/{ladder_id}",{ladder_id:o??""});return hn(e,s)}async function wn(e){let o=e.filter(({game_id:i})=>!i),n=await Promise.all([o.some(i=>i.ladder_id)?N("GET /v1/ladders",{mine:!0}):[],o.some(i=>i.tournament_id)?N("GET /v1/tournaments",{mine:!0}):[]]),s=({ladder_id:i,tournament_id:c})=>n.flat().find(({id:m})=>m===(i??c)),a=await Promise.all(o.map(i=>hn(i,s(i))));return i=>a[o.indexOf(i)]??{}}function ae(e,o){let{competition:n}=o,s=J(e)??void 0,a=L(e)===s?ya(o):$a(o),i=!n&&e.type==="ladder_closed",c=n&&we(n)?L(e):s;return{heading:a||va(e,n?.you),needsMe:!!a,page:i?void 0:c}}var $a=({hasPairings:e})=>e&&t("The next pairings are ready");function ya({competition:e}){if(!e?.you)return"";let o=e.you.status==="invited";if(ge(e))return o&&t("You are invited to this ladder");if(o)return t("You are invited to this tournament");let{check_in_open:n,you:s}=e;return n&&Rt(s)&&!s.checked_in&&t("Check in now, or lose your place")}var Rt=e=>["active","paused","waiting"].includes(e?.status??"");function va({type:e},o){switch(e){case"ladder_invited":return Rt(o)?t("You have joined this ladder"):t("An invitation is closed");case"tournament_invited":return Rt(o)?t("You have joined this tournament"):t("An invitation is closed");case"ladder_removed":return Rt(o)?t("You are back in this ladder"):t("You were removed from this ladder");case"tournament_removed":return Rt(o)?t("You are back in this tournament"):t("You were removed from this tournament");case"membership_paused":return o?.status==="paused"?t("You are paused in this ladder"):t("Your pause has ended");case"check_in_opened":return o&&"checked_in"in o&&o.checked_in?t("You have checked in"):t("There is no need to check in now");case"pairings_ready":return t("No pairings are waiting now");default:return pn[e]??t("There is news")}}var $n=140,vn={cancel_declined:t("An offer to cancel was declined."),challenged:t("You were challenged to this game."),forfeited:t("A player forfeited on time."),message_sent:t("A message was sent in the chat."),paired:t("The ladder started this game."),plan_stopped:t("Your plan was stopped."),resigned:t("A player resigned."),round_scored:t("A round was scored."),take_back_declined:t("A take-back was declined."),timed_out:t("Your time ran out, so a bot took your turn."),rival_timed_out:t("A player's time ran out, so a bot took their turn."),turns_taken_back:t("A turn was taken back."),vacation_spent:t("A day of vacation saved you from a time-out.")},Lt={content_removed:t("Something that you wrote has been removed"),muted:t("You have been muted"),reinstated:t("Your account is no longer suspended"),renamed:t("Your username has been changed"),report_dismissed:t("A moderator has read your report, and taken no action"),report_made:t("A report waits for a moderator"),report_upheld:t("A moderator has acted on your report"),suspended:t("Your account was suspended"),unmuted:t("You can write again"),warned:t("You have been warned")};function _e({type:e,text:o}){return!o||e in Lt?o??"":e==="announced"?t("The organiser writes: {text}",{text:o}):yt(e,o)}function bn(e,o){let n=new Set(e.map(({type:c})=>c));n.has("player_forfeited")&&n.delete("forfeited");let s=o.seats[o.you??-1],a=o.status==="running"&&s?.status==="playing",i=b("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",o.time_outs_to_forfeit-(s?.time_outs??0));return[...n].flatMap(c=>[vn[c],c==="timed_out"&&a&&i]).filter(Boolean).join(" ")}var yn={...Lt,challenged:t("You have been challenged."),deadline_near:t("Your time is running out."),group_invited:t("You are invited to a group."),invited:t("You are invited to a game."),ladder_invited:t("You are invited to a ladder."),paired:t("A ladder game has started."),take_back_asked:t("A player asks to take back their turn."),timed_out:vn.timed_out,vacation_ended:t("Your vacation has ended, and a game waits for you.")};async function kn(e){let o=e.tournament_name??e.ladder_name;if(yn[e.type]||!o)return yn[e.type];let n=e.text?ka(_e(e)):await ba(e);return n&&t("{name}: {news}",{name:o,news:n})}async function ba(e){if(e.type==="round_started")return t("Your next game has started.");if(e.game_id||!(e.tournament_id||ke(e)))return"";let{heading:o,needsMe:n}=ae(e,await gn(e));return n||!ke(e)?o:""}function ka(e){let o=[...e];return o.length>$n?`${o.slice(0,$n).join("")}…`:e}var _a=40,Ta=5,_n=100,Tn=0;async function Sn({signal:e,isReload:o}){if(!k())return U(401);await x.whenKnown(),x.whenAnyComes(X,e);let[n,s]=await Promise.all([p("GET /v1/me/overview",{}),O()]),a=Number(n.last_notification_id);o||(Tn=a-n.unread_notifications);let i=String(Math.max(0,a-mt)),{items:c}=await p("GET /v1/me/notifications",{after:i,limit:mt}),m=Sa(c),[h,u]=await Promise.all([Oa(m),wn(m.map(({latest:d})=>d))]);!e.aborted&&c.some(({read:d})=>!d)&&x.markRead(m[0].latest.id);function f(d){let _=h.get(d.game_id??""),w=d.ladder_name??d.tournament_name;if(_){let{text:S,needsMe:g}=oe(_);return{heading:S,subject:Aa(_,s,w),page:L(d),needsMe:g}}if(d.game_id&&w)return{heading:t("You no longer have this seat"),subject:w,page:J(d)??void 0};if(d.game_id)return{heading:t("You gave up your seat"),subject:t("A private table")};if(d.type in Lt){let S=L(d)===location.pathname?void 0:L(d);return{heading:Lt[d.type],subject:t("Moderation"),page:S}}return d.type==="group_invited"?{heading:t("You were invited to a group"),subject:t("Groups"),page:"/groups"}:d.type==="server_restored"?{heading:t("The server was restored"),subject:t("Recent turns may be lost")}:{...ae(d,u(d)),subject:w??""}}return{title:t("Inbox"),view:()=>r`
      <header class="heading">
        <h1>${t("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${t("Notifications")}</a>
      </header>
      ${D(m,d=>xa(d,f(d.latest),h.get(d.latest.game_id??"")),t("Nothing yet. Turns, invitations and results will show here."))}
    `}}function Sa(e){let o=new Map;for(let n of e.toReversed()){let s=L(n)==="/inbox"?n.type:L(n),a=o.get(s)??{id:s,latest:n,fresh:[]};Number(n.id)>Tn&&a.fresh.unshift(n),o.set(s,a)}return[...o.values()].filter(({fresh:n},s)=>n.length||s<_a)}async function Oa(e){let o=e.flatMap(({latest:a})=>a.game_id??[]),n=[];for(;o.length;){let a=o.splice(0,_n).join();n.push(p("GET /v1/games",{ids:a,limit:_n}))}let s=(await Promise.all(n)).flatMap(({items:a})=>a);return new Map(s.map(a=>[a.id,a]))}function Aa(e,o,n){let[s,a]=[pt(o,e.title),Ao(e)];return n?t("{title} with {names}, in {competition}",{title:s,names:a,competition:n}):a?t("{title} with {names}",{title:s,names:a}):s}function xa({latest:e,fresh:o},{heading:n,subject:s,page:a,needsMe:i},c){let m=o.length?o:[e],h=[...c?[bn(m,c)]:fn(m).filter(f=>f!==n),...m.map(_e).filter(Boolean).slice(-Ta)],u=r`
    <span class="lines">
      <b class=${i?"call":l}>${n}</b>
      <small>${s}</small>
      ${h.filter(Boolean).map(f=>r`<small class="told said" .textContent=${f}></small>`)}
    </span>
    <span class="lines end">
      ${o.length?r`<span class="pill bright">${t("New")}</span>`:l}
      <small>${je(e.at)}</small>
    </span>
  `;return a?r`<a class="row" href=${a}>${u}</a>`:r`<div class="row">${u}</div>`}async function On({query:e}){let[o]=await Promise.all([O(),ft()]),n=new Wo(o,e.get("title")),s=e.get("invite"),a=[{choice:s?"invite":"open"}],i=()=>a.slice(0,n.title.max_players-1);function c(u,f){let d=f+1,_=[R("open",B()?t("Anyone in my groups"):t("Anyone with the link")),R("invite",t("A player by name")),...n.title.bot_levels.map(g=>R(g,Oo(g)))],w=g=>{u.choice=g,A()},S=()=>a=i().filter(g=>g!==u);return r`
      <div class="seat-fields">
        ${wt(d)}
        <div class="stack">
          ${ut(t("Player {number}",{number:d+1}),`seats.${d}.kind`,_,{value:u.choice,onChange:w})}
          ${u.choice==="invite"?qt(t("Their username"),`seats.${d}.username`,{value:f?null:s}):l}
        </div>
        ${i().length>=n.title.min_players?at("x",t("Remove player {number}",{number:d+1}),S):l}
      </div>
    `}async function m(u){let f=i().map(({choice:w},S)=>w==="invite"?{kind:w,username:u.text(`seats.${S+1}.username`)}:w==="open"?{kind:w}:{kind:"bot",level:w}),d={title:n.title.key,seats:[{kind:"me"},...f],options:Do(n.title,u),clock:Ho(u),visibility:u.isOn("public")?"public":"private",chat:u.isOn("chat")};await st();let _=await p("POST /v1/games",{},d);await E(`/games/${_.id}`)}let h=()=>r`
    ${n.titleField()}
    <fieldset>
      <legend>${t("Your rivals")}</legend>
      ${Ce(i(),u=>u,c)}
      ${i().length<n.title.max_players-1?y(t("Add a player"),()=>a=[...i(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):l}
    </fieldset>
    ${n.optionFields("presets")} ${jo()} ${Ia(e.has("public"))}
    ${tt(t("Allow chat"),"chat",{on:!0})}
  `;return{title:t("New game"),view:()=>r`
      <div class="narrow stack">
        <h1>${t("New game")}</h1>
        ${K()?r`<div class="card">${ht()}</div>`:Y(h(),t("Create game"),m,{kind:"card long"})}
      </div>
    `}}function Ia(e){if(B()){let n=t("They will find it under Tables. Nobody else can see your games.");return tt(t("Show it to my groups"),"public",{on:!0,hint:n})}let o=t("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.");return tt(t("Public"),"public",{on:e,hint:o})}async function An({params:e}){let[o,n,s]=await Promise.all([p("GET /v1/players/{username}",{username:e.username}),O(),k()?N("GET /v1/me/blocks",{}):[]]),{username:a,account_id:i,away_until:c}=o,m={date:G(o.created_at)},u=s.some(g=>g.account_id===i)?W(t("Unblock"),()=>p("DELETE /v1/me/blocks/{username}",{username:a})):W(t("Block"),()=>p("PUT /v1/me/blocks/{username}",{username:a})),f=r`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:a})}"
      >${t("Invite")}</a
    >
    ${k()?u:l} ${Qt(o)}
  </div>`,d=({title:g,games:V,wins:P})=>r`
    <div class="row">
      ${gt(g,"thumbnail")}
      ${ot(pt(n,g),b("Won {wins} of {count} game","Won {wins} of {count} games",V,{wins:P}))}
    </div>
  `,_=g=>r`
    <a class="row" href=${We(g.ladder_id,a)}>
      ${ot(g.ladder_name,b("{count} game","{count} games",g.games))}<b
        >${en(g)}</b
      >
    </a>
  `,w=g=>{let V=[g.season&&t("Season {number}",{number:g.season}),pt(n,g.title),b("{count} player","{count} players",g.players),G(g.at)];return r`
      <a
        class="row"
        href="/tournaments/${g.tournament_id}${g.season?`?stage=${g.season}`:""}"
      >
        ${T("trophy")}
        ${ot(r`<bdi>${g.tournament_name}</bdi>`,V.filter(Boolean).join(" · "))}
      </a>
    `},S=g=>r`
    <a class="row" href="/games/${g.game_id}">
      ${ot(pt(n,g.title),G(g.created_at))}
      <span>${t("{place} of {players}",{place:Bt(g.rank),players:g.seats})}</span>
    </a>
  `;return{title:a,view:()=>r`
      <header class="heading wrapping">
        <div>
          <h1><bdi>${a}</bdi></h1>
          <p class="faint">
            ${o.bot_account?t("A program, playing since {date}.",m):t("Playing since {date}.",m)}
            ${c?t("On vacation until {date}.",{date:G(c)}):""}
          </p>
        </div>
        ${i===k()?.id?l:f}
      </header>
      ${D(o.records,d,t("No finished games yet."))}
      ${o.tournament_wins.length?r`<h2>${t("Tournaments won")}</h2>
              ${D(o.tournament_wins,w,"")}`:l}
      ${o.ratings.length?r`<h2>${t("Ladders")}</h2>
              ${D(o.ratings,_,"")}`:l}
      ${o.recent_games.length?r`<h2>${t("Recent games")}</h2>
              ${D(o.recent_games,S,"")}`:l}
    `}}var xn=e=>r`<b>${e}</b>`;async function In({params:e}){let o=(await O()).find(({key:n})=>n===e.title);return!o||!(o.key in bt)?U(404):{title:t("How to play {title}",{title:o.name}),view:()=>r`
      <article class="card prose narrow">
        ${gt(o.key,"banner")}
        <h1>${o.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${o.key}">${t("Learn to play")}</a>
          ${y(t("Play a bot"),()=>Nt(o))}
        </div>
        ${bt[o.key].rules()}
        <h2>${t("Taking a turn")}</h2>
        <p>
          ${t("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${q("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:xn})}
        </p>
        <p>
          ${q("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:xn})}
        </p>
        <p>
          ${t("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var Pa=[R("anyone",t("Anyone")),R("groups",t("Only people in my groups")),R("nobody",t("Nobody"))];async function Pn(){let e=await p("GET /v1/me/privacy",{}),o=F(async s=>{let a=s.text("invitations"),i=s.isOn("chat"),c={...a!==e.invitations&&{invitations:a},...i!==e.chat&&{chat:i}};await p("PATCH /v1/me/privacy",{},c),I(t("Saved."))}),n=[ut(t("Who may invite me"),"invitations",Pa.slice(B()?1:0),{value:e.invitations,hint:t("To a game, a rematch, a ladder or a tournament. You can still join by yourself.")}),tt(t("Chat at tables"),"chat",{on:e.chat,hint:t("With this off, you send no messages and see none.")})];return()=>r`
    <section class="card">
      <h2>${t("Invitations and chat")}</h2>
      ${Y(n,t("Save"),o)}
    </section>
  `}var En=({guardian_group_name:e})=>r`
  <section class="card" aria-label=${t("Kid mode")}>
    <h2>${t("Kid mode is on")}</h2>
    <p>
      ${t("You play with bots and with the people in your groups, and you chat in set phrases. Strangers cannot see your profile or your games.")}
    </p>
    <p class="faint">
      ${e?t("Only a leader of {group}, or whoever runs this site, can turn it off.",{group:e}):t("Only whoever runs this site can turn it off.")}
    </p>
  </section>
`;var Ea=[R("auto",t("As the device has it")),R("light",t("Light")),R("dark",t("Dark"))];async function Nn(){let[e,o,{mail:n},{items:s},a]=await Promise.all([lt(),N("GET /v1/me/blocks",{}),Dt(),p("GET /v1/me/revocations",{}),jt()]),i=e.kid?await p("GET /v1/me/privacy",{}):null,c=({username:m,created_at:h})=>r`
    <div class="row">
      ${ot(m,t("Since {date}",{date:G(h)}))}
      ${W(t("Unblock"),()=>p("DELETE /v1/me/blocks/{username}",{username:m}),{kind:"small",label:t("Unblock {name}",{name:m})})}
    </div>
  `;return()=>r`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?r`<p>${t("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:l}
      <div class="actions">
        ${e.guest?r`<a class="button primary" href=${H("/sign-up")}>${t("Sign up")}</a>
                <a class="button" href="/sign-in">${t("Sign in")}</a>`:y(t("Sign out"),()=>Ke().then(()=>E("/")))}
        <a class="button quiet" href=${Gt(e.username)}>${t("My profile")}</a>
      </div>
      ${fo()}
      ${ut(t("Colours"),"theme",Ea,{value:yo(),onChange:vo})}
    </section>
    ${i?En(i):l} ${e.guest||e.kid?l:Jo(a)}
    ${e.guest||e.kid?l:Na(e,n)}
    ${e.guest?l:Ra(e,s[0])}
    <section class="card">
      <h2>${t("Blocked players")}</h2>
      ${D(o,c,t("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Ya(e,!i?.guardian_group_name)}
  `}function Na({email:e,email_verified:o,pending_email:n},s){let a=n??(o?null:e)??"",i=F(async f=>{await p("PUT /v1/me/email",{},{email:f.text("email")||null,password:f.exact("password")}),f.clear(),I(t("Saved."))}),c=async()=>{await p("POST /v1/me/email/resend",{}),I(s==="sent"?t("A new link is on its way."):t("The host has a new link for you."))},[m,h]=s==="sent"?[t("Open the link that was sent to {address}.",{address:a}),t("Send it again")]:[t("Ask the host for the link that confirms {address}.",{address:a}),t("Make a new link")],u=[qt(t("Email address"),"email",{type:"email",value:n??e,optional:!0,autocomplete:"email"}),It("current",t("Your password"))];return r`
    <section class="card">
      <h2>${t("Email")}</h2>
      ${s==="sent"?l:r`<p class="faint">${t("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${a&&s!=="none"?r`<p class="note">
              <span>${m}</span>
              ${y(h,c,{kind:"small"})}
            </p>`:l}
      ${Y(u,t("Save address"),i,{button:""})}
    </section>
  `}function Ra({username:e},o){let n=F(async a=>{await p("PUT /v1/me/password",{},{password:a.exact("password"),new_password:a.exact("new_password")}),a.clear(),I(t("Your password is changed, and your other devices are signed out."))}),s=[r`<input hidden autocomplete="username" value=${e} />`,It("current",t("Current password")),It("new",t("New password"),"new_password")];return r`<section class="card">
    <h2>${t("Password")}</h2>
    <p class="faint">
      ${t("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${Y(s,t("Change password"),n,{button:""})}
    ${o?La(o):l}
  </section>`}function La({at:e,devices:o,personal_tokens:n,apps:s=[],webhooks:a,email_addresses:i,second_factor:c}){let m={[t("Devices signed out")]:o,[t("Personal tokens revoked")]:n,[t("Apps disconnected")]:s,[t("Webhooks removed")]:a,[t("Email addresses dropped")]:i,[t("Switched off")]:c?[t("Second factor")]:[]},h=Object.entries(m).filter(([,f])=>f.length),u=([f,d])=>r`<div class="row">${ot(f,ct(d))}</div>`;return r`<h3>${t("Last changed on {date}",{date:G(e)})}</h3>
    ${D(h,u,t("There was nothing to revoke."))}`}function Ya({guest:e},o){let n={title:t("Delete your account?"),text:t("You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone."),yes:t("Delete for good"),fields:e?void 0:It("current")},s=async a=>{await Ve(a.exact("password")||null),await E("/")};return r`
    <section class="card">
      <h2>${t("Your data")}</h2>
      <div class="actions">
        ${y(t("Download it all"),()=>lo(Fe("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${o?y(t("Delete account"),()=>vt(n,s)):l}
      </div>
    </section>
  `}async function Ln(e){let[{mail:o,types:n},s,a]=await Promise.all([Dt(),an(null),lt()]);Z(e);let i=s.find(({id:w})=>w===oo()),c=s.find(({kind:w})=>w==="email"),m=o!=="sent",h={enable:no,on:t("Turn on push"),off:t("Turn off push")},u={enable:()=>c?Se(c,{active:!0}):p("POST /v1/me/channels",{},{kind:"email"}),on:t("Turn on email"),off:t("Turn off email"),isOnlyKept:m},f=w=>r`<a href="/settings/account">${w}</a>`,d=()=>r`
    <section class="card" aria-label=${t("By email")}>
      <h2>${t("By email")}</h2>
      ${m?r`<p class="note">${t("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:l}
      ${a.email_verified?Rn(c,n,u):r`<p class="faint">
              ${q("First add and confirm an address, under <link>Account</link>.",{link:f})}
            </p>`}
    </section>
  `,_=()=>r`
    <section class="card" aria-label=${t("To a webhook")}>
      <h2>${t("To a webhook")}</h2>
      <p class="faint">${t("For Discord, Slack or a program of your own.")}</p>
      ${rn(s)}
    </section>
  `;return()=>r`
    <section class="card" aria-label=${t("On this device")}>
      <h2>${t("On this device")}</h2>
      ${eo()?Rn(i,n,h):r`<p class="faint">
              ${t("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${o==="none"||a.kid&&!a.email_verified?l:d()}
    ${a.kid?l:_()}
  `}var Se=({id:e},o)=>p("PATCH /v1/me/channels/{channel_id}",{channel_id:e},o),Te=({types:e},o)=>e?.includes(o)??!0;function Rn(e,o,{enable:n,on:s,off:a,isOnlyKept:i}){if(!e?.active)return r`
      ${i?l:r`<p class="faint">${t("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?r`<p>${ye(e)}</p>`:l}
      <div class="actions">${W(s,n,{kind:"primary"})}</div>
    `;let c=F(async h=>{await Ca(e,o,h.all("types")),I(t("Saved."))}),m=Object.entries(o).map(([h,u])=>tt(u,"types",{value:h,on:Te(e,h)}));return r`
    <p>${t("It is on.")} ${ye(e,i)}</p>
    <div class="actions">
      ${W(a,()=>Se(e,{active:!1}))} ${sn(e)}
    </div>
    <details>
      <summary>${t("Choose what to hear of")}</summary>
      ${Y(m,t("Save"),c,{kind:"tight"})}
    </details>
  `}async function Ca(e,o,n){let s=(await N("GET /v1/me/channels",{})).find(({id:c})=>c===e.id)??e,a=Object.keys(o),i=a.filter(c=>n.includes(c)===Te(e,c)?Te(s,c):n.includes(c));await Se(e,{types:i.length<a.length?i:null})}var Yn=me;async function Cn(e){let o=await p("GET /v1/me/vacation",{}),{away_until:n,bank_seconds:s,max_seconds:a,refill_seconds_per_day:i}=o;Z(e);let c={left:de(s),most:de(a)},m=n?t("Away until {when}",{when:He(n)}):t("Going away?");return()=>r`
    <section class="card">
      <h2>${m}</h2>
      <p>
        ${t("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${n?t("After this one you have {left} left, of at most {most}.",c):t("You have {left} left, of at most {most}.",c)}
        ${b("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(ue/i))}
        <progress value=${s/a}></progress>
      </label>
      ${Ma(o)}
    </section>
  `}function Ma({away_until:e,bank_seconds:o}){if(e){let a=()=>p("DELETE /v1/me/vacation",{});return r`<div class="actions">
      ${W(t("I am back"),a,{kind:"primary"})}
    </div>`}if(o<Yn)return r`<p class="note">
      ${t("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let n=F(a=>p("PUT /v1/me/vacation",{},{seconds:a.seconds("seconds"),only_if_present:!0})),s=po(t("Time away"),"seconds",{units:[ue,me],min:Yn,max:o,optional:!0,hint:t("Leave it empty to use all that you have. Coming back early returns the rest.")});return Y(s,t("Start vacation"),n)}var Ga=[["account",t("Account"),Nn],["notifications",t("Notifications"),Ln],["privacy",t("Privacy"),Pn],["safety",t("Safety"),async()=>(await ve()).safetySection()],["vacation",t("Vacation"),Cn],["apps",t("Apps"),async()=>(await ve()).appsSection()],["tokens",t("Tokens"),qo]],Mn=()=>Ga.filter(([e])=>e!=="tokens"||!B());async function Oe({params:{section:e="account"},signal:o}){let[,n,s]=Mn().find(([c])=>c===e)??[];if(!n||!s)return U(404);if(!k())return U(401);let a=await s(o),i=Mn().map(([c,m])=>r`<a href="/settings/${c}" aria-current=${c===e?"page":l}
        >${m}</a
      >`);return{title:n,view:()=>r`
      <div class="narrow stack">
        <h1>${t("Settings")}</h1>
        <nav class="tabs" aria-label=${t("Settings")}>
          ${i}<a href="/groups">${t("Groups")}</a>
        </nav>
        ${a()}
      </div>
    `}}async function Gn({signal:e}){let[o,n,s]=await Promise.all([O(),Ot("GET /v1/games",{status:"open",limit:50}),Ot("GET /v1/games",{visibility:"public",status:"running",limit:10})]);Z(e);let a=B()?t("Nobody in your groups is waiting. Open a table, and they can join it."):t("Nobody is waiting. Open a table, and others can join it."),i=()=>r`
    <h2>${t("Games to watch")}</h2>
    ${kt(s.items,o,t("No public game is being played now."))} ${xt(s)}
  `;return{title:t("Tables"),view:()=>r`
      <header class="heading">
        <h1>${t("Tables")}</h1>
        <a class="button primary" href="/new?public">${T("plus")}${t("Open a table")}</a>
      </header>
      ${kt(n.items.filter(Ba),o,a)} ${xt(n)}
      ${B()?l:i()}
    `}}var Ba=e=>Et(e)>0&&(e.visibility==="public"||e.you===null&&!et(e));var Wa=100,Bn=({story:e,lines:o})=>r`
  <div class="feed" role="group" aria-label=${t("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-Wa).map(n=>{let{seat:s,text:a,isUndone:i}=n;return r`<li
          class="${s===null?"milestone":""} ${o.includes(n)?"new":""}"
        >
          ${s===null?l:wt(s)}
          ${i?r`<s>${a}</s> <small>${t("taken back")}</small>`:r`<span>${a}</span>`}
        </li>`})}
    </ol>
  </div>
`;var Yt=(e,o,n)=>r`<a class="button" href=${e}>${T(o)}${n}</a>`;function Wn(e,o,n){let{game:s}=e;return r`
    <div class="menu">
      <div class="actions">
        ${Yt(`/rules/${o.key}`,"book-open",t("Rules"))}
        ${Yt(`/learn/${o.key}`,"lightbulb",t("Learn to play"))}
        ${Yt(`/games/${s.id}/replay`,"history",t("Replay"))}
        ${s.ladder_id?Yt(`/ladders/${s.ladder_id}`,"trophy",t("Ladder")):l}
        ${s.tournament_id?Yt(`/tournaments/${s.tournament_id}`,"trophy",t("Tournament")):l}
        ${s.visibility==="public"?Xo(`/games/${s.id}`,o.name):l}
        ${e.isPlaying?[Lo(e,n),Ha(e,n)]:l}
      </div>
      <ul class="plain">
        ${s.seats.map(a=>{let i=$t(s,a.seat),c=a.time_outs?b("{count} time-out","{count} time-outs",a.time_outs):"";return r`<li>
            ${a.username?r`<a href=${Gt(a.username)}>${i}</a>`:i}
            <small>${Vt(a)??c}</small>
            ${a.bot_level?l:Qt(a,s.id)}
          </li>`})}
      </ul>
      ${Ae(s,o)}
    </div>
  `}var Ae=(e,o)=>Bo([[t("Clock"),qe(e.clock)],[t("If it runs out"),ja(e.time_outs_to_forfeit)],[t("Take-backs"),e.allows_take_backs?t("Allowed, unless something hidden has been seen since"):t("Not allowed")],[t("Who can watch"),Da(e)],...To(o,e.options),...e.seeded?[[t("Deal"),t("May be known: chosen, or restored from a backup")]]:[]]);function Da({sealed:e,visibility:o,creator_id:n}){return e?t("Only the players, until the round ends"):o==="public"?t("Anyone"):n?t("Only the players"):t("Only members and organisers")}var ja=e=>b("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function Ha(e,o){let n={title:t("Resign this game?"),text:e.game.seats.length>2?t("You will rank below everyone who stays. If others play on, a bot takes your seat."):t("The game ends, and you lose it."),yes:t("Resign")},s=async()=>{e.accept(await p("POST /v1/games/{game_id}/resign",e.where)),o()};return y(t("Resign"),()=>vt(n,s),{icon:"flag"})}var xe=({tournament_id:e,cancel_reason:o})=>!!e||o==="reseated";async function Dn(e){let o={},n=Mt(async()=>{let{game:a}=e;a.status==="running"||!xe(a)||!e.mySeat||(x.whenAnyComes(s,e.signal),o=await(a.tournament_id?qa(a.tournament_id,a):Ua(a)),A())}),s=()=>{Ct(n,e.signal).catch(()=>{})};return e.listeners.push(({type:a})=>{(a==="game_finished"||a==="game_cancelled")&&e.refresh().then(s)}),await n(),{view(){let{game:a}=e,{note:i,gameId:c}=o,m=a.cancel_reason==="reseated",h=r`<a class="button primary" href="/games/${c}"
        >${m?t("The new game"):t("Next game")}</a
      >`,u=r`<a class="button ${c?"":"primary"}" href=${J(a)}
        >${a.tournament_id?t("Tournament"):t("Ladder")}</a
      >`;return r`
        ${i?r`<p class="note" role="status">${i}</p>`:l}
        ${Q(c,r`<div class="actions">${c?h:l}${u}</div>`)}
      `}}}async function qa(e,o){let{your_game_id:n,you:s,status:a}=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e});return n&&n!==o.id?{gameId:n}:a==="finished"?{note:t("The tournament has finished.")}:a!=="running"?{}:s?.status==="active"?{note:t("Any next game will show here.")}:{note:t("You are no longer in the tournament.")}}async function Ua(e){let o={ladder_id:e.ladder_id??"",mine:!0,status:"running"},n=({account_id:i})=>e.seats.some(c=>c.account_id===i),{items:s}=await p("GET /v1/games",o);return{gameId:s.find(i=>i.created_at>e.created_at&&i.seats.every(n))?.id}}var[Fa,Ka]=["(min-width: 900px) and (min-height: 600px)","Escape"],Ie=()=>matchMedia(Fa).matches,se=class{#t=null;constructor(o,n){this.usual=o,n.addEventListener("abort",()=>pe(this.close))}open(o){this.#t=o,Ie()||mo(this.close),A()}isOpen(o){return this.#t===o}close=()=>{this.#t=null,pe(this.close),A()};tab(o){let n=this.#e===o,s=n?0:o.unread?.()??0,a=s?b("{panel}, {count} unread","{panel}, {count} unread",s,{panel:o.name}):o.name,i=()=>this.isOpen(o)?this.close():this.open(o);return r`<span class="tab">
      ${at(o.icon,a,i,{pressed:n})}
      ${s?r`<span class="count" aria-hidden="true">${s}</span>`:l}
    </span>`}view(){let o=this.#e;if(!o)return l;let n=s=>s.key===Ka&&this.close();return r`
      <section class="panel" aria-label=${o.name} @keydown=${n}>
        <header>
          <h2>${o.name}</h2>
          ${at("x",t("Close"),this.close)}
        </header>
        ${o.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!Ie()}get#e(){return this.#t??(Ie()?this.usual():null)}};async function jn(e){let o=null,n=e.game.rematch_id,s=Mt(async()=>{!n||!e.mySeat||(x.whenAnyComes(a,e.signal),o=await p("GET /v1/games/{game_id}",{game_id:n}),A())}),a=()=>{Ct(s,e.signal).catch(()=>{})};e.listeners.push(u=>{u.type==="rematch_offered"&&(n=u.data.game_id,a())}),await s();let i=u=>()=>u().finally(s),c=u=>E(`/games/${u.id}`),m=y(t("Rematch"),i(()=>p("POST /v1/games/{game_id}/rematch",e.where).then(c)),{kind:"primary"});function h(u){let f=r`<a class="button primary" href="/games/${u.id}"
      >${t("Go to the rematch")}</a
    >`,d=i(()=>ee(u));if(u.status==="cancelled")return[t("The rematch is off. {reason}.",{reason:Jt(u)}),m];if(u.status==="finished")return[t("The rematch has been played."),f];if(u.status==="running")return[t("The rematch has started."),f];if(!et(u))return[t("The rematch waits for {names}.",{names:ct(Xt(u))}),f,y(Pt(u)?t("Call it off"):t("Decline"),d)];let _=u.seats.find(S=>S.account_id===u.creator_id)?.username??"",w=i(()=>te(u).then(c));return[`${t("{name} offers a rematch.",{name:_})} ${Zt(u)}`,y(t("Accept"),w,{kind:"primary"}),y(t("Decline"),d)]}return{view(){if(!e.mySeat||e.game.status==="running"||n&&!o)return l;if(!e.game.allows_rematch)return l;let[u,...f]=o?h(o):["",m];return r`
        ${u?r`<p class="note" role="status">${u}</p>`:l}
        ${Q(u,r`<div class="actions">${f}</div>`)}
      `}}}function Hn(e,o){let n=e.annulled?null:e.result,s=e.you!==null&&n&&fe(e)[e.you]===1,a=e.result?t("The game counts for nothing."):t("The game has no result.");return r`
    <section class="ending ${s?"won":""}" aria-label=${t("Result")}>
      <h2 role="status">${s?T("trophy"):l}${xo(e)}</h2>
      ${e.sealed?r`<p class="faint">${t("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</p>`:l}
      ${n?Va(e,n,o):r`<p>${a} ${Po(e)}</p>`}
    </section>
  `}function Va(e,{reason:o},n){let{correction:s}=e,a=fe(e),i=n.resultColumns(e,e.state),c=e.seats.toSorted((m,h)=>a[m.seat]-a[h.seat]);return r`
    <p class="faint">${Io(e,o)} ${n.resultNote?.(e,e.state)}</p>
    ${s?r`<p>${yt("result_corrected",s.reason)}</p>`:l}
    <table>
      <thead>
        <tr>
          <th>${t("Place")}</th>
          <th>${t("Player")}</th>
          ${i.map(({heading:m})=>r`<th class="number">${m}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${c.map(m=>r`<tr>
              <td>${Bt(a[m.seat])}</td>
              <th scope="row">${$t(e,m.seat)} <small>${Vt(m)}</small></th>
              ${i.map(({cells:h})=>r`<td class="number">${h[m.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function Pe(e){if(k()?.guest??!0)return;let{last_notification_id:o}=await p("GET /v1/me/overview",{}),n=String(Math.max(0,Number(o)-mt)),{items:s}=await p("GET /v1/me/notifications",{after:n,limit:mt});return s.findLast(({type:a,game_id:i})=>a==="player_substituted"&&i===e)}var qn=({text:e})=>t("The organiser has given your seat to a substitute. Reason: {reason}",{reason:e??""}),Un=(e,o="")=>r`<a class="button ${o}" href=${J(e)}
    >${e.tournament_id?t("Tournament"):t("Ladder")}</a
  >`,Fn=e=>r`
  <div class="note compact">
    <span role="alert">${qn(e)}</span>${Un(e,"small")}
  </div>
`,Kn=e=>Ht(t("You no longer have this seat"),`${t("Only its players can open this game until the round ends.")} ${qn(e)}`,Un(e,"primary"));async function Vn({params:{code:e},signal:o}){let[n,s]=await Promise.all([p("GET /v1/join/{code}",{code:e}).catch(za),O(),ft()]);if(!n)return Ht(t("This link is no longer open"),t("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."),k()?l:r`<a class="button" href=${H("/sign-in")}
            >${t("Sign in, if it is for your group")}</a
          >`);let a=s.find(({key:m})=>m===n.title),i=()=>E(`/games/${n.id}`,{replace:!0});(n.you!==null||et(n))&&!o.aborted&&i(),n.status==="open"&&Z(o);let c=async()=>{await st(),await p("POST /v1/join/{code}",{code:e}).catch(Qa),await i()};return{title:t("An invitation"),view:()=>Qn(n,a,c)}}function za(e){if(e instanceof Wt&&e.status===404)return null;throw e}async function Qa(e){throw await X(),e}function zn({game:e,mySeat:o},n,s){if(e.status!=="open"||!o)return Qn(e,n,async()=>{await st(),await te(e),await E(location.pathname)});let a={date:G(e.expires_at??""),names:ct(Xt(e))},i=Et(e)||et(e)?t("The game starts when every seat is taken. The table is open until {date}.",a):t("Waiting for {names} to accept. The table is open until {date}.",a),c=r`<section class="card talk">
    <h2>${t("Chat")}</h2>
    ${s.view()}
  </section>`;return rt(e,n,i,Ja(e),c)}function Qn(e,o,n){let s=r`<a class="button" href="/new?title=${o.key}">${t("Start another")}</a>`;if(Zo(e)){let c=t("This table closed before its game began. {reason}.",{reason:Jt(e)});return rt(e,o,c,Tt(s))}if(e.status!=="open"){let c=e.status==="running"?t("Every seat was taken, and the game has started."):t("This table's game is over."),m=r`<a class="button primary" href="/games/${e.id}">${t("See the game")}</a>`;return rt(e,o,c,Tt(m,s))}let a=r`<p class="faint">${Zt(e)}</p>`;if(et(e)){let c=y(t("Decline"),()=>Jn(e)),m=Tt(y(t("Accept"),n,{kind:"primary"}),c);return rt(e,o,t("A seat is kept for you."),[a,m])}if(!Et(e))return rt(e,o,t("Every seat is taken, or kept for someone."),Tt(s));if(K())return rt(e,o,t("This table has room for you."),ht());let i=q("You will play as a guest. Or <link>sign in</link> first.",{link:c=>r`<a href=${H("/sign-in")}>${c}</a>`});return rt(e,o,t("This table has room for you."),[a,Tt(y(t("Take a seat"),n,{kind:"primary"})),k()?l:r`<p class="faint">${i}</p>`])}var Jn=e=>ee(e).then(()=>E("/"));function Ja(e){let o=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,n=Pt(e)?{title:t("Call off this table?"),text:t("It closes for everyone, and its link and invitations stop working."),yes:t("Call off")}:{title:t("Leave this table?"),text:o?t("Someone else can then take your seat."):t("If everyone here was invited by name, the table closes for all of them."),yes:t("Leave")},s=()=>navigator.share({url:o??""}).catch(()=>{}),a=Pt(e)?t("Call off the table"):t("Leave");return r`
    ${o?r`<h2>${t("Invite with this link")}</h2>
            ${co(t("Invitation link"),o)}`:l}
    ${Tt(o&&"share"in navigator?y(t("Share"),s,{kind:"primary"}):l,y(a,()=>vt(n,()=>Jn(e))))}
  `}var Tt=(...e)=>r`<div class="actions">${e}</div>`;function Xa(e,{status:o}){return o==="declined"?t("Declined"):e.status!=="open"||o==="open"?"":o==="invited"?t("Invited"):t("Ready")}var rt=(e,o,n,s,a)=>r`
  <div class="narrow stack">
    <header>
      <h1>${o.name}</h1>
      <p class="faint" role="status">${n}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${t("Seats")}>
        ${e.seats.map(i=>r`<li>${$t(e,i.seat)}<small>${Xa(e,i)}</small></li>`)}
      </ul>
      ${s}
    </section>
    ${a}
    <section class="card">
      <h2>${t("At this table")}</h2>
      ${Ae(e,o)}
      <a href="/rules/${o.key}">${t("Read the rules")}</a>
      <a href="/learn/${o.key}">${t("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var Xn=(e,o)=>[Za(e),ts(e),es(e),os(e,o)],Zn=({events:e})=>e.filter(o=>o.type==="organiser_ruled");function Za(e){if(!e.game.clocks_paused||e.game.status!=="running")return l;let o=Zn(e).findLast(({data:n})=>n.ruling==="clocks_paused")?.data.reason;return r`<div class="note compact">
    <span role="status"
      >${t("The clocks are paused, but you can play on.")}
      ${o?t("Reason: {reason}",{reason:o}):""}</span
    >
  </div>`}function ts(e){let{game:o,mySeat:n,drafts:s}=e,a=Zn(e).at(-1);if(!a||!n)return l;let{ruling:i,reason:c}=a.data,m=i==="clocks_paused"||i==="result_corrected",h=o.status==="running"?n.last_turn_seq:0;return m||a.seq<=Math.max(h,s.get("ruling-seen")??0)?l:Ee(yt(i,c),()=>s.set("ruling-seen",a.seq),"")}var Ee=(e,o,n="warning")=>r`
  <div class="note compact ${n}">
    <span role="alert">${e}</span>${at("x",t("Dismiss"),o)}
  </div>
`;function es({game:e}){let o=Xe(e.id);return o?Ee(o,()=>Ze(e.id)):l}function os({game:e,isPlaying:o,drafts:n},{lines:s}){let a=s.filter(({seq:h,events:u})=>u[0].type==="timed_out"&&h>(n.get("time-out-seen")??0)),i=(a.find(h=>h.seat===e.you)??a.at(-1))?.seat??-1;if(!o||e.seats[i]?.status!=="playing")return l;let c=e.time_outs_to_forfeit-e.seats[i].time_outs,m=i===e.you?b("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",c):b("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",c,{name:So(e,i)});return Ee(m,()=>n.set("time-out-seen",a[a.length-1].seq))}async function ta(e){try{return await ns(e)}catch(o){let s=o instanceof Wt&&o.status===404&&await Pe(e.params.id);if(!s)throw o;return Kn(s)}}async function ns({params:e,signal:o}){let[n]=await Promise.all([p("GET /v1/games/{game_id}",{game_id:e.id}),O()]),[{title:s,client:a,map:i},c]=await Promise.all([Mo(n),Co.open(n,o)]),m=!c.mySeat&&c.events.some(({type:$})=>$==="seat_moved"),[h,u,f]=await Promise.all([jn(c),Dn(c),m&&Pe(n.id)]),d=a.play(c,i),[_,w]=[new nn(c),new _t(c,a,i)],S={name:t("Chat"),icon:"message-circle",view:()=>_.view(),unread:()=>_.unread},g={name:t("Moves"),icon:"history",view:()=>Bn(w)},V={name:t("Game menu"),icon:"ellipsis-vertical",view:()=>Wn(c,s,P.close)},P=new se(()=>c.hasCompany&&c.game.chat!=="off"?S:g,o);c.listeners.push(({type:$})=>{["game_finished","game_cancelled"].includes($)&&(P.isOpen(V)&&P.close(),P.hidesTheBoard&&I(t("The game is over.")))});let ie=()=>r`
    ${Hn(c.game,a)} ${d.dock()}
    <div class="actions closing">
      ${xe(c.game)?u.view():h.view()}
      <a class="button" href="/games/${c.game.id}/replay"
        >${c.game.result&&!c.game.sealed?t("Review"):t("Replay")}</a
      >
    </div>
  `;function ce(){let{game:$}=c,C=[c.hasCompany?P.tab(S):l,P.tab(g),P.tab(V)];return r`
      <div class="table ${$.status==="running"?"":"over"}">
        ${Kt(...as($),dt(s),_o(s,$),[ss($),C])}
        <div class="banners">
          ${f?Fn(f):l} ${Ro(c)}
          ${Xn(c,w)}
        </div>
        ${P.view()} ${zt($,$.state,$.waiting_on,a)}
        ${w.view(()=>P.open(g))} ${Ge(()=>Ft(d.scene(w.news)))}
        <section class="dock" aria-label=${t("Your move")}>
          ${$.status==="running"?d.dock():ie()}
        </section>
        ${d.overlay?.()}
      </div>
    `}return{title:s.name,get fullScreen(){return c.game.state!==null},async tellsOf({type:$,game_id:C,tournament_id:z}){return $==="round_started"?c.game.status!=="running"&&c.mySeat!==null&&z===c.game.tournament_id:$!=="invited"?!1:(await c.refresh(),C===c.game.rematch_id)},view:()=>c.game.state?ce():zn(c,s,_)}}var as=({tournament_id:e})=>e?[`/tournaments/${e}`,t("Back to the tournament")]:["/",t("My games")];function ss(e){let o=No(e);if(!o.length)return l;let n=b("{count} other game waits for you","{count} other games wait for you",o.length);return r`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${o[0].id}"
      aria-label=${n}
      title=${n}
    >
      ${T("layers")}
    </a>
    <span class="count" aria-hidden="true">${o.length}</span>
  </span>`}var ea={"/":dn,"/new":On,"/tables":Gn,"/join/:code":Vn,"/games/:id":ta,"/games/:id/replay":Go,"/records":v("openRecords"),"/records/replay":v("openRecordedGame"),"/ladders":v("openLadders"),"/ladders/new":v("openNewLadder"),"/ladders/:id":v("openLadder"),"/ladders/:id/organise":v("openOrganising"),"/ladders/:id/members/:username":v("openMember"),"/tournaments":v("openTournaments"),"/tournaments/new":v("openNewTournament"),"/tournaments/:id":v("openTournament"),"/tournaments/:id/settings":v("openTournamentSettings"),"/tournaments/:id/organise":v("openTournamentOrganising"),"/invitation/:code":v("openInvitationLink"),"/groups":v("openGroups"),"/groups/:id":v("openGroup"),"/imports/:id":v("openImport"),"/players/:username":An,"/inbox":Sn,"/settings":Oe,"/settings/:section":Oe,"/admin":v("openAdmin"),"/admin/:section":v("openAdmin"),"/admin/:section/:item":v("openAdmin"),"/rules/:title":In,"/learn/:title":mn,"/oauth/authorize":v("openAuthorization"),"/device":v("openDeviceApproval"),"/sign-in":Vo,"/sign-up":zo,"/about":v("openAbout"),"/about/:document":v("openAbout"),"/setup":v("openSetup"),"/setup/:step":v("openSetup"),"/forgot-password":Qo};var rs=ho("icons/icon.svg"),re={"/ladders":t("Ladders"),"/tournaments":t("Tournaments")},Ne=!1;it(()=>Ne=!1);function oa(){let{page:e,key:o,isLoading:n}=At(),s=x.gamesAwaitingMe().length,a=$e(),i=e?t("{page} · {site}",{page:e.title,site:a}):a;return document.title=s?`(${s}) ${i}`:i,r`
    ${e&&!e.fullScreen?cs(s):l}
    <div class="loading" ?hidden=${!n}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${e&&!e.fullScreen?Uo():l}
      ${e&&location.pathname in re?ls():l}
      ${Q(o,e?.view())} ${e&&!e.fullScreen?Fo():l}
    </main>
    <div class="notices" role="status">
      ${De()?r`<p class="toast">${T("wifi-off")} ${t("Reconnecting…")}</p>`:l}
      ${Le()&&!Ne&&!e?.tellsOfSigningOut?is():l}
      ${Qe()}
    </div>
  `}async function na(e){let o=L(e),n=o!==location.pathname&&await kn(e);n&&(await At().page?.tellsOf?.(e)||I(n,o))}function is(){let e=()=>{Ne=!0,A()};return r`<p class="toast">
    <span>${t("You have been signed out.")}</span>
    <a href=${H("/sign-in")}>${t("Sign in")}</a>
    <button aria-label=${t("Dismiss the message")} @click=${e}>${T("x")}</button>
  </p>`}function cs(e){return r`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${rs} alt="" width="32" height="32" /><bdi>${$e()}</bdi></a
      >
      ${Ko()}
      <nav aria-label=${t("Main")}>
        ${St("/","house",nt("the home page, in a short tab","Play"),e)}
        ${St("/tables","users",t("Tables"))}
        ${St("/ladders","trophy",nt("a short tab","Compete"))}
        ${k()?[St("/inbox","bell",t("Inbox"),x.unread),St("/settings","settings",t("Settings"))]:St("/sign-in","user",t("Sign in"))}
      </nav>
    </header>
  `}var ls=()=>r`
  <nav class="tabs" aria-label=${t("Ways to compete")}>
    ${Object.entries(re).map(([e,o])=>r`<a href=${e} aria-current=${e===location.pathname?"page":l}>${o}</a>`)}
  </nav>
`;function St(e,o,n,s=0){let a=`/${location.pathname.split("/")[1]}`,i=a===e||a in re&&e in re;return r`
    <a href=${e} aria-current=${i?"page":l}>
      ${T(o)}<span>${n}</span>
      ${s?r`<span class="count">${s>99?"99+":s}</span>`:l}
    </a>
  `}var aa=1e3,ms=6e5;bo();Ut();io();Me(oa);var Re=uo(ea);ze(na);Je();it(({here:e})=>e?A():X());it(()=>so()?.private&&ro().catch(()=>{}));it(Ut);addEventListener("resize",A);setInterval(()=>document.hidden||Be(),aa);Re.then(()=>k()&&lt().then(Ut)).then(A,()=>{});Re.then(us);Re.then(ds).then(ao).catch(()=>{});function us(){let e=0;function o(){!(!document.hidden&&!At().page?.fullScreen)||Date.now()<e+ms||(e=Date.now(),jt().catch(()=>{}))}o(),setInterval(o,aa)}async function ds(){let e="/service-worker.js",{trustedTypes:o}=window,n=o?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(n?.createScriptURL("")??e)}
