// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as qe,$a as _e,$b as Is,A as ot,Aa as Ke,Ab as wt,B as $,Ba as qt,Bb as ir,C as bt,Ca as we,D as J,Da as bs,Db as Mn,E as Mo,Ea as Vo,F as gs,Fa as Pt,G as Eo,Ha as $e,Hb as En,I as y,Ia as Lt,J as ys,Ja as Ct,Jb as cr,K as pt,Kb as ct,L as Mt,La as ke,Lb as _t,M as Po,Ma as ve,Mb as lr,N as L,Oa as Sn,Ob as mr,Pa as Nt,Pb as ur,Q as Lo,Qa as F,Qb as dr,R as Co,Ra as Ko,Rb as $t,S as pe,Sa as _s,Sb as hr,T as No,Ta as xs,Tb as pr,U as Ro,Ua as Ze,Ub as fr,V as fe,Va as Zo,W as H,Wa as An,X as Bo,Xa as be,Y as I,Ya as X,Yb as gr,Z as V,Za as Jo,Zb as As,_ as Yo,_a as zo,_b as ze,a as ut,aa as U,ab as yt,ac as Qe,b as dt,ba as Do,bb as N,bc as Ms,c as ds,ca as G,cb as Qo,cc as Es,d as To,da as ws,db as ee,dc as Ps,e as de,ea as Wo,eb as Ts,ec as yr,f as l,fa as jo,fb as xe,fc as Ls,g as A,ga as Ho,gb as at,gc as Ie,h,ha as Go,hb as Te,i as Oo,ia as Fo,ib as Os,ic as wr,j as he,ja as $s,jb as Xo,k as Q,ka as ks,kb as In,l as hs,la as Uo,lb as tr,lc as $r,m as ht,ma as vs,mb as Ss,mc as kr,n as So,na as Et,nb as er,nc as Pn,o as E,oa as Ve,ob as sr,oc as vr,pa as ge,pc as br,q as ps,qa as On,qb as it,r as Ao,ra as qo,rb as Oe,s as Ht,sa as rt,sb as nr,t as Gt,ta as ft,tc as _r,u as fs,ua as Ut,ub as Se,uc as xr,v as Io,va as x,vb as Ae,w as Ft,wa as ye,wb as or,x as It,xa as K,xb as Je,ya as gt,yb as rr,z as n,za as St,zb as ar}from"./chunk.js";var Vi=5e3,Xe=new Map,Ln=new AbortController,Cs=()=>`turn.${L()?.id}.`;function Tr(){let e=()=>{for(let t of ds(Cs()))Rs(t)?.catch(()=>{})};e(),de(()=>{Ln.abort(),Ln=new AbortController,Xe.clear(),e()})}function Or(e,t){return dt(Cs()+e,{key:Po(),turn:t,at:Date.now()}),Rs(e)}var Sr=e=>ut(Cn(e)),Ns=e=>dt(Cn(e),null),Cn=e=>`lost-turn.${L()?.id}.${e}`;function Rs(e){let t=ut(Cs()+e);if(t)return Xe.has(t.key)||Xe.set(t.key,Ki(e,t)),Xe.get(t.key)}async function Ki(e,{key:t,turn:s,at:o=0}){let[r,a]=[Cs()+e,Cn(e)],i=()=>ut(r)?.key===t&&dt(r,null),c=()=>y("POST /v1/games/{game_id}/turns",{game_id:e},s,t);try{let m=await pt(c,Ln.signal,Ji);return i(),H.refresh(),m}catch(m){if(!(m instanceof J))throw m;if(i(),o<performance.timeOrigin||Date.now()-o>Vi){let u=Zi(m);dt(a,u),V(u,`/games/${e}`)}throw m}finally{Xe.delete(t)}}var Zi=({status:e,message:t})=>e===409?n("A turn that you made while offline was not played. The game had moved on when it arrived."):n("A turn that you made while offline was not played. {why}",{why:t}),Ji=e=>Mo(e)&&e.status!==500;var R=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),S=({from:e,to:t},s=.5)=>({x:e.x+s*(t.x-e.x),y:e.y+s*(t.y-e.y)}),W=(e,t,s)=>Math.max(t,Math.min(s,e));function Ar(e,t){let{from:s,to:o}=t,r=(e.x-s.x)*(o.x-s.x)+(e.y-s.y)*(o.y-s.y);return R(e,S(t,W(r/(R(s,o)**2||1),.2,.8)))}function Rt(e,t){let[s,o]=[void 0,1/0];for(let r of e){let a=t(r);a<o&&([s,o]=[r,a])}return s}function Vt(e,t){let[s,o]=[e.map(({x:i})=>i),e.map(({y:i})=>i)],[r,a]=[Math.min(...s)-t,Math.min(...o)-t];return{x:r,y:a,width:Math.max(...s)+t-r,height:Math.max(...o)+t-a}}var lt=e=>e.map(({from:t,to:s})=>`M${B(t)}L${B(s)}`).join(""),Nn=e=>`M${e.map(B).join("L")}`,B=({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`,xt=(e,t)=>Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,Bt=({x:e,y:t},s,o)=>({x:e-s/2,y:t-o/2,width:s,height:o}),Kt=(e,t)=>t.filter(({x:s,y:o,width:r,height:a})=>e.x<s+r&&s<e.x+e.width&&e.y<o+a&&o<e.y+e.height).length;function se(e,t){let[s,o]=[e.x+e.width/2,e.y+e.height/2],r=0;for(let{from:a,to:i,width:c}of t){let[m,u]=[(e.width+c)/2,(e.height+c)/2],[d,p]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+d/2-s)>m+Math.abs(d)/2||Math.abs(a.y+p/2-o)>u+Math.abs(p)/2)continue;Math.abs((s-a.x)*p-(o-a.y)*d)<=m*Math.abs(p)+u*Math.abs(d)&&r++}return r}var Yt=(e,t)=>e.map(({from:s,to:o})=>({from:s,to:o,width:t})),ne=e=>({from:e,to:e}),Bs=(e,{x:t,y:s,width:o,height:r})=>t>=e.x&&s>=e.y&&t+o<=e.x+e.width&&s+r<=e.y+e.height,ts=(e,t,s=0)=>({...t,x:W(t.x,e.x+s,e.x+e.width-t.width-s),y:W(t.y,e.y+s,e.y+e.height-t.height-s)});var zi={transamerica:["usa","europe"],"first-journey":["usa","europe"]},Rn=new Map;async function Ys({title:e,key:t}){let s=`${e}-${t}`;if(!zi[e]?.includes(t)||Rn.has(s))return;let o=await ks(`scenery/${s}.json`);o&&Rn.set(s,o)}function Ir({map:e,ground:t}){let s=Rn.get(`${e.title}-${e.key}`);return s?A`<g transform="scale(${t.unit.x} ${t.unit.y})">
    <path class="shallows" d=${s.land} />
    <path class="land" d=${s.land} />
    <path class="borders" d=${s.borders} />
  </g>`:Qi(t.links)}function Qi(e){let t=e.map(({from:o,to:r})=>R(o,r)).sort((o,r)=>o-r),s=Math.max(.9*t[t.length>>1],60);return A`
    <path class="island-shallows" d=${lt(e)} stroke-width=${s+16} />
    <path class="island" d=${lt(e)} stroke-width=${s} />
  `}var Bn=()=>ut("theme")??"auto";function Mr(e){dt("theme",e),Yn()}function Yn(){document.documentElement.dataset.theme=Bn()}var Ds=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Er=3,Ws=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:t,y:s,width:o,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/o,a/r,Er/2);return{x:t+o/2,y:s+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(t){this.#t=t.scale>1.01*this.whole.scale?this.#e(t):null}toScreen(t,{x:s,y:o,scale:r}=this.shot){return{x:(t.x-s)*r+this.width/2,y:(t.y-o)*r+this.height/2}}toBoard(t){let{x:s,y:o,scale:r}=this.shot;return{x:(t.x-this.width/2)/r+s,y:(t.y-this.height/2)/r+o}}moved(t,s,o){let{x:r,y:a}=this.toBoard(t),i=W(o,this.whole.scale,Er);return{x:r-(s.x-this.width/2)/i,y:a-(s.y-this.height/2)/i,scale:i}}framing(t,s){let{x:o,y:r,width:a,height:i}=Vt(t,70),c=Math.min(s,this.width/a,this.height/i);return{x:o+a/2,y:r+i/2,scale:c}}#e({x:t,y:s,scale:o}){let r=this.whole,a=Math.min(60,400*Math.max(0,o/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/o),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/o);return{x:W(t,r.x-i,r.x+i),y:W(s,r.y-c,r.y+c),scale:o}}};var Pr={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},Lr={PageDown:1,n:1,PageUp:-1,p:-1},Cr=(e,t)=>Rt(e,s=>R(S(s),t));function Nr(e,t,s){if(e in Lr)return s.at((s.indexOf(t)+Lr[e])%s.length);if(!(e in Pr))return;let[o,r]=[Pr[e],S(t)];return Rt(s,i=>{let{x:c,y:m}=S(i),u=(c-r.x)*o.x+(m-r.y)*o.y,d=Math.abs((c-r.x)*o.y-(m-r.y)*o.x);return u>1?u+2*d:1/0})??t}var Xi=8;function Rr(e,t){let s=new Map,o=!1;function r({clientX:a,clientY:i}){let{left:c,top:m}=e.getBoundingClientRect();return{x:a-c,y:i-m}}e.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(e.setPointerCapture(a.pointerId),s.set(a.pointerId,r(a)),o=s.size>1)}),e.addEventListener("pointermove",a=>{let[i,c]=[s.get(a.pointerId),r(a)];if(!i||!(o||=R(i,c)>Xi))return;let m=[...s].find(([d])=>d!==a.pointerId)?.[1];if(s.set(a.pointerId,c),!m)return t.move(i,c,1);let u=R(m,c)/(R(m,i)||1);t.move(S({from:i,to:m}),S({from:c,to:m}),u)}),e.addEventListener("pointerup",a=>{s.delete(a.pointerId)&&!o&&t.tap(r(a),a.pointerType==="touch")}),e.addEventListener("pointercancel",({pointerId:a})=>s.delete(a)),e.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),e.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);t.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var tc=Array.from({length:16},(e,t)=>{let s=t*Math.PI/8;return{right:Math.sin(s),below:-Math.cos(s),cost:t%4?1.5:0}}),ec={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},sc=e=>.3*e+.04*e**2,Br=1e3,nc=.3,Yr=document.createElement("canvas").getContext("2d");function Dr(e,t,s){let{names:o,ground:r,cityRadius:a,keepClear:i,betterClear:c,openings:m=[]}=e,{scale:u}=t.shot,d=_=>Dn(_,a,u),p=({x:_,y:D})=>({x:_*u,y:D*u}),[f,w,k]=[i,c,m].map(_=>_.map(({from:D,to:P,width:At})=>({from:p(D),to:p(P),width:At*u}))),g=o.map(_=>Bt(p(_.at),1.5*d(_),1.5*d(_))),{width:T,height:O}=r.bounds,Y=Bt(p(t.whole),Math.max(T*u,t.width),Math.max(O*u,t.height)),b=t.toScreen({x:0,y:0}),M={x:-b.x,y:-b.y,width:t.width,height:t.height},j=[],v=[{...s,x:s.x-b.x,y:s.y-b.y}],C=_=>2*Kt(_,v)+Kt(_,g)+se(_,f);for(let _ of o.toSorted((D,P)=>+P.wanted-+D.wanted)){if(!_.wanted&&u<nc)continue;let D=W(14*u,_.wanted?11:r.leastNameSize,15),P=_.wanted&&Bs(M,Bt(p(_.at),0,0)),At=oc(_,p(_.at),d(_),D).map(Z=>({...Z,box:ts(P?M:Y,Z.box,2)})),nt=Rt(At,({box:Z,cost:te})=>te+Br*C(Z)+(_.wanted?12:4)*se(Z,w)+(_.wanted?12:Br)*se(Z,k));!nt||!_.wanted&&C(nt.box)+se(nt.box,k)||(j.push({name:_,box:nt.box,size:D}),v.push(nt.box))}return j}var Dn=({wanted:e},t,s)=>e?Math.max(1.4*t*s,8):t*s;function oc({text:e,wanted:t},s,o,r){Yr.font=`700 ${r}px Figtree, sans-serif`;let a=t?3.5:1,[i,c]=[Yr.measureText(e).width+2*a,r+a];return ec[t?"wanted":"plain"].flatMap(m=>tc.map(({right:u,below:d,cost:p})=>{let f=o+1.5+m,w=s.x+u*f+W(1.5*u,-1,1)*i/2,k=s.y+d*f+W(3*d,-1,1)*c/2;return{box:Bt({x:w,y:k},i,c),cost:p+sc(m)}}))}var rc=12;function jr(e,t,s,o){let{width:r,height:a}=t,i=t.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},m=e.map(({name:g,box:T,size:O})=>{let Y={...T,x:T.x+i.x,y:T.y+i.y};return{name:g,size:O,box:Y,city:t.toScreen(g.at)}}),u=m.filter(({name:g})=>g.wanted),d=u.filter(({city:g})=>Bs(c,Bt(g,0,0))),p=u.filter(g=>!d.includes(g)),f=[o];for(let g of d)f.push(g.box=ts(c,g.box,2));for(let g of p){let T=g.box=ts(c,g.box,rc),O=Math.sign(a/2-T.y)||1;for(;Kt(T,f);)T.y+=O*(T.height+2);f.push(T)}let w=u.map(({box:g})=>g);return[m.filter(({name:g,box:T})=>!g.wanted&&!Kt(T,w)).map(g=>A`<g class="name">${Hr(g)}</g>`),d.map(g=>A`<g class="name wanted ${g.name.kind}">${ac(g,Dn(g.name,s,t.shot.scale))}${Wr(g)}</g>`),p.map(g=>A`<g class="name wanted away ${g.name.kind}">${ic(g)}${Wr(g)}</g>`)]}var Hr=({name:e,box:t,size:s})=>A`<text x=${t.x+t.width/2} y=${t.y+t.height/2} font-size=${s}>${e.text}</text>`;function Wr(e){let{x:t,y:s,width:o,height:r}=e.box;return A`<rect x=${t} y=${s} width=${o} height=${r} rx="4" />${Hr(e)}`}var Gr=({box:e,city:t})=>({x:W(t.x,e.x,e.x+e.width),y:W(t.y,e.y,e.y+e.height)});function ac(e,t){let s={from:e.city,to:Gr(e)},o=S(s,Math.min(1,t/R(s.from,s.to)));return A`<path class="leader" d=${lt([{...s,from:o}])} />`}function ic(e){let t=Gr(e),s=`translate(${B(t)}) rotate(${xt(t,e.city)})`;return A`<path d="M-3 -6L10 0L-3 6Z" transform=${s} />`}var Me=(e,t,s)=>A`
  <g class="tag ${s}" transform="translate(${B(e)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${s.includes("costly")?2:7.5} /><text>${t}</text></g>
  </g>
`;function Ee(e,{x:t,y:s},o){let r=`animation-delay: ${e}ms; transform-origin: ${t}px ${s}px`;return A`<g class="arriving" .style=${r}>${o}</g>`}var js=(e,t)=>A`
  <path class="verdict-mark better" d=${lt(t)} />
  <path class="verdict-mark played" d=${lt(e)} />
`,Hs=(e,t)=>[...e.slice(-1).map(s=>({at:S(s),text:n("Played"),wanted:!0,kind:"played"})),...t.slice(-1).map(s=>({at:S(s),text:n("Better"),wanted:!0,kind:"better"}))],Fr=e=>A`
  <g class="beacon" transform="translate(${B(e)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var Wn=40,Pe=1.6,Ur=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function qr(e,{links:t,reach:s}){for(let o of[0,.25,.5,.75,1]){e.footroom=o*Wn;let{whole:r}=e,a=t.map(({from:c,to:m})=>({from:e.toScreen(c,r),to:e.toScreen(m,r),width:2*s*r.scale})),i=Ur.find(c=>!se(jn(c,e,1),a));if(i)return i}return Ur[0]}function jn({isRight:e,isLow:t},s,o=s.isZoomed?3:1){let[r,a]=[o*Wn,Wn];return{x:e?s.width-r:0,y:t?s.height-a:0,width:r,height:a}}var Vr=({isRight:e,isLow:t},s,o)=>l`
  <div class="zoom ${e?"right":"left"} ${t?"low":"high"}">
    ${K("plus",n("Zoom in"),()=>o(Pe),{repeats:!0})}
    ${s?[K("minus",n("Zoom out"),()=>o(1/Pe),{repeats:!0}),K("maximize",n("Show the whole board"),()=>o(0))]:h}
  </div>
`;var Hn=24,cc=16,lc=220,Kr=["Enter"," "],Zr={"+":Pe,"=":Pe,"-":1/Pe,0:0},Le=e=>l`<game-board class="board" .scene=${e}></game-board>`,Dt=e=>document.querySelector("game-board")?.lookAt(e),Gn=class extends HTMLElement{#t=new Ws;#e=null;#s=null;#n={key:"",placed:[]};#o=0;#r=null;#i="";#a=!0;#u=new ResizeObserver(([{contentRect:t}])=>{Object.assign(this.#t,{width:t.width||1,height:t.height||1}),this.#r=null,this.#a||=!!this.#e.focus?.length,this.#c()});constructor(){super(),Rr(this,{move:(t,s,o)=>{cancelAnimationFrame(this.#o),this.#t.shot=this.#t.moved(t,s,this.#t.shot.scale*o),this.#c()},tap:(t,s)=>this.#h(t,s)})}#l=()=>{this.#n.key="",this.#c()};connectedCallback(){this.#u.observe(this),document.fonts.addEventListener("loadingdone",this.#l)}disconnectedCallback(){document.fonts.removeEventListener("loadingdone",this.#l),this.#u.disconnect()}set scene(t){(this.#e?.ground!==t.ground||this.#e.chapter!==t.chapter)&&(cancelAnimationFrame(this.#o),this.#a=!0,this.#r=null),this.#t.bounds=t.ground.bounds,this.#e=t;let{names:s,keepClear:o,betterClear:r,openings:a}=t;this.#i=JSON.stringify([s,o,r,a]),this.#c()}lookAt(t){let s=this.#t,o=({x:r,y:a})=>Math.min(r,a,s.width-r,s.height-a)>Hn;!s.isZoomed||t.every(r=>o(s.toScreen(r)))||this.#y(s.framing(t,s.shot.scale))}#d(){let[{focus:t=[],ground:s},o]=[this.#e,this.#t],r=t.length?o.framing(t,.75*s.fingerScale):o.whole;o.shot=r.scale>1.25*o.whole.scale?r:o.whole,this.#a=o.width===1}#c(){let[t,s]=[this.#e,this.#t],o=this.#r??=qr(s,t.ground);this.#a&&this.#d();let{scale:r}=s.shot,[a,i]=[s.toScreen({x:0,y:0}),jn(o,s)],c=[a.x,a.y].map(w=>Math.round(w/cc)),m=[r,c,s.width,s.height,this.#i].join();m!==this.#n.key&&(this.#n={key:m,placed:Dr(t,s,i)});let u=this.#m(),d=`translate(${B(a)}) scale(${r})`,p=u?n("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let f=l`
      ${Vr(o,s.isZoomed,w=>this.#w(w))}
      <svg
        class="view"
        tabindex="0"
        role=${u?"listbox":"img"}
        aria-label="${t.description} ${p}"
        aria-multiselectable=${u?"true":h}
        aria-activedescendant=${u?`target-${u.id}`:h}
        @keydown=${w=>this.#f(w)}
      >
        <g transform=${d} aria-hidden="true">
          ${he([t.ground],()=>Ir(t))} ${he([t],()=>t.drawing)}
        </g>
        <g aria-hidden="true">
          ${jr(this.#n.placed,s,t.cityRadius,i)}
        </g>
        <g transform=${d} role="none">
          ${he([t],()=>this.#p())}
          <g aria-hidden="true">${t.beacon?Fr(t.beacon):null}</g>
          ${u?A`<path class="cursor" aria-hidden="true" d=${lt([u])} />`:null}
        </g>
      </svg>
    `;Oo(f,this)}#p(){return ht(this.#e.targets,({id:t})=>t,t=>A`<circle
        class="target" role="option" id="target-${t.id}"
        aria-label=${t.label} aria-selected=${t.chosen}
        cx=${S(t).x} cy=${S(t).y} r="9"
        @click=${({detail:s})=>s||this.#g(t)}
      />`)}#m(){let{targets:t,names:s}=this.#e,o=s.find(({wanted:r})=>r)?.at??this.#t.shot;return Cr(t,this.#s??o)}#h(t,s){let[o,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:m}]=[o.toBoard(t),o.shot],u=Math.max(Hn/m,16),d=Rt(r,p=>{let f=Ar(c,p);return f<u?f:1/0});this.#g(d,d?void 0:this.#$(t)),s&&d&&!i&&m<.75*a.fingerScale&&this.#y(o.moved(t,t,a.fingerScale))}#f(t){if(t.ctrlKey||t.metaKey||t.altKey||t.repeat&&Kr.includes(t.key))return;let s=this.#m(),o=s&&Nr(t.key,s,this.#e.targets);if(o)this.#s=S(o),this.#c(),this.lookAt([this.#s]);else if(s&&Kr.includes(t.key))this.#g(s);else if(t.key in Zr)this.#w(Zr[t.key]);else return;t.preventDefault()}#$(t){let s=this.#t.toScreen({x:0,y:0}),o=Bt({x:t.x-s.x,y:t.y-s.y},1,1),r=({name:a,box:i})=>Kt(o,[i])||R(t,this.#t.toScreen(a.at))<Hn;return this.#n.placed.find(a=>a.name.wanted&&r(a))?.name.at}#g(t,s){t&&(this.#s=S(t)),this.#e.choose?.(t?.id??null,s),E()}#w(t){let s=this.#t,o={x:s.width/2,y:s.height/2},r=this.#s&&!s.isZoomed?s.toScreen(this.#s):o;this.#y(s.moved(r,o,s.shot.scale*t))}#y(t){let[s,o]=[this.#t.shot,performance.now()],r=()=>{let a=Ds()?1:(performance.now()-o)/lc,i=1-(1-Math.min(1,a))**2,c=s.scale+i*(t.scale-s.scale);this.#t.shot={...S({from:s,to:t},i),scale:c},this.#c(),i<1&&(this.#o=requestAnimationFrame(r))};cancelAnimationFrame(this.#o),r()}};customElements.define("game-board",Gn);var Fn=(e,t)=>l`<div class="shelf">
    ${e.map(s=>mc(s,!t.some(o=>o.title===s.key)))}
  </div>`;function mc(e,t){let{key:s,name:o,description:r}=e,a=l`<a class="button ${t?"primary":""}" href="/learn/${s}"
    >${n("Learn to play")}</a
  >`,i=x(n("Play a bot"),()=>es(e),{kind:t?"":"primary",label:n("Play a bot at {title}",{title:qt(e)})}),c=l`<a class="button quiet" href="/new?title=${s}">${n("Play friends")}</a>`;return l`
    <section class="card title-card" aria-label=${o}>
      ${ve(s,"banner")}
      <h2>${o}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${a} ${Lt()?h:[i,c]}
        <a class="button quiet" href="/rules/${s}">${n("Rules")}</a>
      </div>
    </section>
  `}async function es({key:e},t="normal"){await Ct();let o=await y("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:t}],visibility:"private"});await rt(`/games/${o.id}`)}var Ce=(e,t,s,o,r)=>l`
  <header class="table-bar">
    <a class="button quiet square" href=${e} aria-label=${t}>${I("arrow-left")}</a>
    <h1>${s} <small>${o}</small></h1>
    ${r}
  </header>
`;var Ne=(e,t,s,o)=>l`
  <ul class="players of-${e.seats.length}" aria-label=${n("Players")}>
    ${e.seats.map(r=>{let a=s.includes(r.seat);return l`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===e.you?"me":""}"
        >
          ${yt(r.seat)}
          <span class="who">
            <bdi>${Ts(N(e,r.seat,{hasBadge:!0}))}</bdi>
            ${a?l`<span class="unseen">${n("to play")}</span>`:h}
            ${uc(r)}
          </span>
          <span class="figures">${o.figures(e,t,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function uc(e){return ee(e)?l`${I("flag")}<span class="unseen">${ee(e)}</span>`:Os(e)?l`${I("tree-palm")}<span class="unseen">${n("on vacation")}</span>`:h}var dc={clocks_paused:n("The organiser paused the clocks."),clocks_resumed:n("The organiser resumed the clocks."),game_ended:n("The organiser ended the game."),player_forfeited:n("The organiser ruled that a player forfeits."),player_substituted:n("The organiser brought in a substitute."),result_corrected:n("The organiser corrected the result."),table_reseated:n("The organiser dealt the table again."),time_added:n("The organiser added time.")},Zt=(e,t)=>n("{ruling} Reason: {reason}",{ruling:dc[e]??n("The organiser made a ruling."),reason:t});function Gs(e,t,s,o){let r=[],a;for(let i of t){let{seq:c,seat:m,version:u}=i;if(i.type==="turns_taken_back")for(let f of r)f.isUndone||=f.isTurn&&f.events[0].version>i.data.to_version;let d=pc(i,e),p=d?Jr(N(e,m??0),d):fc(i,e)??s.milestone(o,i,e);p?r.push({seq:c,seat:d?m:null,text:p,events:[i]}):a?.seat===m&&a.events[0].version===u?a.events.push(i):m!==null&&r.push(a={seq:c,seat:m,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=s.deeds(o,i.events);c.length&&(i.text=Jr(hc(e,i.events[0]),F(c)))}return r.filter(({text:i})=>i)}var Un=e=>e.by==="player"&&!e.planned,Jr=(e,t)=>ot("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:e,deed:t});function hc(e,{seat:t,by:s,planned:o}){let r=N(e,t??0);if(o)return n("Your plan");let{username:a,status:i}=e.seats[t??0];return s==="timeout"||s==="bot"&&a&&i!=="playing"?t===e.you?n("A bot, playing for you,"):n("A bot, playing for {name},",{name:r}):r}function pc(e,t){let s=t.time_outs_to_forfeit;switch(e.type){case"timed_out":return n("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:s});case"resigned":return n("resigned");case"forfeited":return tr(t,e.seat??0)?n("forfeited on time"):n("forfeited by a ruling");case"seat_moved":return t.ladder_id||t.tournament_id?n("took over the seat"):void 0;case"cancel_offered":return n("offered to cancel the game");case"cancel_withdrawn":return n("withdrew the offer to cancel");case"cancel_declined":return n("declined to cancel the game");case"take_back_asked":return n("asked to take a turn back");case"take_back_agreed":return n("agreed to the take-back");case"take_back_withdrawn":return n("withdrew the take-back");case"take_back_declined":return n("declined the take-back");case"turns_taken_back":return n("took a turn back");default:return}}function fc(e,t){switch(e.type){case"game_started":return n("The game began.");case"game_restored":return n("The server was restored from a backup.");case"cancel_lapsed":return n("The offer to cancel lapsed.");case"take_back_lapsed":return n("The take-back lapsed.");case"organiser_ruled":return Zt(e.data.ruling,e.data.reason);case"game_unsealed":return n("The round has ended, so the game is open to all.");case"game_annulled":return n("The result was annulled.");case"game_finished":return n("The game is over. {outcome}.",{outcome:Ss({...t,correction:null})});case"game_cancelled":return n("The game was cancelled.");default:return}}var gc=900,yc=38,wc=3e3,Re=class{#t=new Map;#e={key:"",story:[]};constructor(t,s,o){this.shown=t,this.client=s,this.map=o}get story(){let{game:t,events:s}=this.shown,o=`${s.length} ${t.last_event_seq}`;if(o!==this.#e.key){let r=s.filter(({seq:a})=>a<=t.last_event_seq);this.#e={key:o,story:Gs(t,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:t,events:s}=this.shown,o=this.story.filter(({isUndone:c})=>!c);if(!t)return o.slice(Math.max(0,o.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===t.seat&&Un(c.events[0]),a=s.findLast(c=>c.seq===t.last_turn_seq&&Un(c)),i=Math.max(a?.seq??0,o.findLast(r)?.seq??0);return o.filter(({seq:c})=>c>i)}get news(){let{lines:t}=this;return this.#s(t),t.flatMap(({seq:s,events:o})=>o.map(r=>({event:r,delay:this.#t.get(s)?.delay??0})))}view(t){let{lines:s}=this;this.#s(s);let o=s.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=o.at(-1)??this.story.findLast(a=>!a.isUndone&&!s.includes(a));return l`
      <button class="ticker" ?disabled=${!t} @click=${t}>
        <span class="unseen">${n("The latest move:")}</span>
        ${r?Q(r.seq,l`<span class="line ${r.text.length>yc?"long":""}">
                  ${r.seat===null?h:yt(r.seat)}<span>${r.text}</span>
                </span>`):h}
        ${t&&o.length>1?l`<small>${$("+{count} more","+{count} more",o.length-1)}</small>`:h}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${s.map(({text:a})=>l`<span>${a} </span>`)}
      </p>
    `}#s(t){let s=t.filter(({seq:i})=>!this.#t.has(i)),o=Ds()?0:Math.min(gc,wc/t.length),r=performance.now(),a=Math.max(r-o,...t.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of s)a+=o,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(E,a-r+1)}};var Fs={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},$c="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",kc="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",vc="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",zr={red:e=>$("{count} red","{count} red",e),yellow:e=>$("{count} yellow","{count} yellow",e),green:e=>$("{count} green","{count} green",e),blue:e=>$("{count} blue","{count} blue",e),black:e=>$("{count} black","{count} black",e),white:e=>$("{count} white","{count} white",e),grey:e=>$("{count} of any colour","{count} of any one colour",e),locomotive:e=>$("{count} locomotive","{count} locomotives",e)},Us={red:n("red route"),yellow:n("yellow route"),green:n("green route"),blue:n("blue route"),black:n("black route"),white:n("white route"),grey:n("grey route")},tt=({options:e},t)=>t.grey&&e.title==="first-journey"&&e.grey_routes?"grey":t.colour,Qr=e=>Object.keys(zr).filter(t=>e[t]),Tt=e=>F(Qr(e).map(t=>zr[t](e[t]))),qs=e=>Object.fromEntries(e.map(t=>[t,e.filter(s=>s===t).length])),qn=(e,t={})=>ht(Qr(e),s=>`${s} ${e[s]}`,s=>l`
      <span
        class="train-card hue-${s} ${e[s]>1?"pile":""} ${t[s]?"drawn":""}"
      >
        <b>${e[s]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${s==="locomotive"?kc:$c} />
          <path class="wheels" d=${vc} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${Fs[s]} />
        </svg>
        ${t[s]?l`<small>+${t[s]}</small>`:h}
      </span>
    `);function Vs(e,t){let s=Tt(e);return l`
    <div
      class="hand"
      role="img"
      aria-label=${s?n("Cards: {cards}",{cards:s}):n("No cards")}
    >
      ${s?qn(e,t):l`<small>${n("No cards")}</small>`}
    </div>
  `}var Ks=(e,t)=>l`
  <span class="pips hue-${e}">
    ${Array.from({length:t},()=>l`<svg viewBox="-7 -6 14 12"><path d=${Fs[e]??""} /></svg>`)}
  </span>
`;var bc=330,_c=.66;function Zs(e,t,s){let o=new WeakMap;return r=>{let{box:a,layouts:i}=o.get(r)??{box:Vt(t(r),0),layouts:new Map};o.set(r,{box:a,layouts:i});let[c,m]=innerHeight>innerWidth?[(innerHeight-bc)/innerWidth,e.upright]:[innerHeight/(_c*innerWidth),e.wide],u=Math.round(10*W(c*a.width/a.height||1,1,m))/10;return i.has(u)||i.set(u,s(r,u)),i.get(u)}}var Be=13,Wt=14,Xr=Wt/2+.75,xc=150,Tc=52,Vn=class{constructor(t,s){let o=xc/Oc(t),r={x:o,y:o*s};this.map=t,this.cities=t.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=ss(this.cities),this.ticketById=ss(t.tickets);let a=t.routes.filter(({id:c,twin:m})=>!m||c<m),i=ss(t.routes);this.tracks=a.flatMap(c=>{let m=c.between.map(k=>this.cityById[k]),u={from:m[0].at,to:m[1].at},[d,p]=m.map(k=>this.#t(c,k,a)),f=Math.max(0,1-d-p-Tc*c.length/R(u.from,u.to)),w={from:S(u,d+f/2),to:S(u,1-p-f/2)};return(c.twin?[c,i[c.twin]]:[c]).map((k,g)=>{let{from:T,to:O}=Sc(w,c.twin?2*g-1:0);return{...k,name:this.nameOf(k),from:T,to:O,course:[u.from,T,O,u.to]}})}),this.trackById=ss(this.tracks),this.ground={bounds:Vt(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:t}){let[s,o]=t.map(r=>this.cityById[r].name);return n("{one} – {other}",{one:s,other:o})}ticketName=t=>this.nameOf(this.ticketById[t]);#t(t,s,o){let r=({between:i})=>this.cityById[i[0]===s.id?i[1]:i[0]].at,a=o.filter(i=>i!==t&&i.between.includes(s.id)).map(i=>{let c=xt(s.at,r(i))-xt(s.at,r(t)),m=Math.acos(Math.cos(c*Math.PI/180));return Xr*(2+ +!!t.twin+ +!!i.twin)/2/Math.tan(Math.max(m,.1)/2)});return Math.min(.3,Math.max(1.3*Be,...a)/R(s.at,r(t)))}},Ot=Zs({upright:1.7,wide:1.3},e=>e.cities,(e,t)=>new Vn(e,t)),ss=e=>Object.fromEntries(e.map(t=>[t.id,t]));function Oc({cities:e,routes:t}){let s=ss(e),o=t.map(({between:r})=>R(s[r[0]],s[r[1]]));return o.sort((r,a)=>r-a)[o.length>>1]}function Sc({from:e,to:t},s){let o=s*Xr/R(e,t),[r,a]=[o*(e.y-t.y),o*(t.x-e.x)];return{from:{x:e.x+r,y:e.y+a},to:{x:t.x+r,y:t.y+a}}}var Kn=n("Press Claim."),ta={map:"usa",welcome:n("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[n("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),n("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[n("The bot took one of the two routes to New York. Nobody may take both. The other needs a yellow card, and you have none. Press Draw cards.")],[n("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),Kn],[n("One ticket done, and you got a new one. The little boxes on a ticket show one way to pay for it. Claim the blue route to Miami."),n("Your trains to New York count for this ticket too. Press Claim.")],[n("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[n("Use your white card to reach Montreal."),Kn],[n("And your red card reaches New Orleans."),Kn],[n("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[n("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[n("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[n("A grey route takes any colour, as long as the cards match. Claim it to win!"),n("Pay with your two green cards. Press Claim.")]],farewell:n("That was your sixth ticket. A game also ends when someone has used all 20 trains, and then the most tickets win. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:e=>e.flatMap(t=>t.type==="claim_route"?t.route:[])};var Ac=60;function kt(e,t,s=""){let{game:o,guidance:r}=e,a=e.isMyTurn?e.mySeat:o.seats[o.waiting_on[0]],i=e.hintAwaitedAt===o.version&&!e.isSending;return l`
    <div class="prompt ${e.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${e.isSending?n("Sending your turn…"):t}</strong>
        <span>${r??(i?n("The coach is thinking…"):s)}</span>
      </p>
      ${a?.deadline?Mc(a.deadline,Ic(o,a)):h}
    </div>
  `}var Ic=(e,{seat:t,time_outs:s})=>t===e.you&&s>0&&s+1===e.time_outs_to_forfeit,Mc=(e,t)=>l`
  <span class="deadline ${t||Zo(e)<Ac?"urgent":""}">
    ${I("clock")}${t?n("{time}, or you forfeit",{time:An(e)}):An(e)}
  </span>
`;function Ye(e){let{game:t}=e;if(t.status!=="running")return h;if(!t.waiting_on.length)return kt(e,n("Scoring…"));let o=t.waiting_on.length===1&&t.waiting_on[0]===t.you?n("A bot is playing your turn"):n("Waiting for {names}",{names:xe(t,t.waiting_on.filter(r=>r!==t.you))});return kt(e,o,Ec(e))}function Ec({game:e,mySeat:t,isPlaying:s,plannedSteps:{length:o}}){let r=Os(e.seats[e.waiting_on[0]]);return r?n("On vacation until {date}.",{date:X(r)}):t?s?o?$("Your plan has {count} step left.","Your plan has {count} steps left.",o):"":n("You have left this game, and a bot has your seat."):n("You are watching.")}var Jt=(e,t,s,o="primary")=>Q(t,x(t,()=>e.sendTurn(s),{kind:o,disabled:e.isBusy||!s.length})),z=(e,t,s,o)=>Q(t,x(l`<span>${t}</span>`,s,{kind:"quiet tool",icon:e,...o})),Zn=e=>H.gamesAwaitingMe().filter(({id:t})=>t!==e.id);function ns({game:e,guidance:t}){let[s]=Zn(e);return!s||t!==null?h:l`<a class="button primary" href="/games/${s.id}">
    ${n("Next game")} ${I("arrow-right")}
  </a>`}var De=async(e,t)=>e.accept(await t),ea=e=>e.isPlaying?[Lc(e),Pc(e)]:h,Js=(e,t,s)=>l`
  <section class="note compact" aria-label=${e}>
    <span role="status">${t}</span>${s}
  </section>
`,oe=(e,t,s)=>x(t,s,{kind:"small",disabled:e.isBusy});function Pc(e){let{game:t,where:s}=e;if(!t.take_back)return h;let{seat:o,agreed:r}=t.take_back,a=()=>De(e,y("DELETE /v1/games/{game_id}/take-back",s)),i={only_to_agree:!0,version:t.version,seat:o},c=()=>De(e,y("POST /v1/games/{game_id}/take-back",s,i)),m=N(t,o);return o===t.you?Js(n("Take-back"),n("You have asked to take your turn back."),oe(e,n("Withdraw"),a)):r.includes(t.you??-1)?Js(n("Take-back"),n("You have agreed that {name} may take a turn back.",{name:m}),oe(e,n("Decline"),a)):Js(n("Take-back"),n("{name} asks to take a turn back.",{name:m}),[oe(e,n("Agree"),c),oe(e,n("Decline"),a)])}function zt(e){let{game:t,where:s}=e;if(!t.can_take_back||t.take_back)return h;let o=()=>De(e,y("POST /v1/games/{game_id}/take-back",s,{version:t.version,seat:e.mySeat?.seat}));return z("rotate-ccw",n("Take back"),o,{disabled:e.isBusy})}function Lc(e){let{game:t,where:s}=e,o=t.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!o.length)return h;let r=()=>De(e,y("DELETE /v1/games/{game_id}/cancel",s)),a=()=>De(e,y("POST /v1/games/{game_id}/cancel/decline",s));return Js(n("Offer to cancel"),e.mySeat?.wants_to_cancel?n("You have offered to cancel this game."):$("{names} offered to cancel this game.","{names} offered to cancel this game.",o.length,{names:xe(t,o)}),e.mySeat?.wants_to_cancel?oe(e,n("Withdraw"),r):[oe(e,n("Agree"),()=>na(e,!0)),oe(e,n("Decline"),a)])}function sa(e,t){let{allows_cancelling:s,ladder_id:o,seats:r}=e.game,a=o&&r.some(({bot_level:i,status:c})=>i&&c==="playing");return!s||a||r.some(i=>i.wants_to_cancel)?h:x(e.hasCompany?n("Offer to cancel"):n("Cancel this game"),()=>na(e,!1,t))}function na(e,t,s=()=>{}){let o=e.game.ladder_id?n("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):n("Once every player agrees, the game ends with no result. Bots agree at once.");wt({title:n("Cancel this game?"),text:o,yes:n("Cancel the game")},async()=>{await De(e,y("POST /v1/games/{game_id}/cancel",e.where,{only_to_agree:t})),s()})}var We=class{constructor(t,s){this.shown=t,this.dealNow=s,t.signal.addEventListener("abort",()=>ge(this.#n)),this.isOpen&&Ve(this.#n)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(t){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:t,isOpen:!0})}button(){let{plan:t,isPlaying:s,guidance:o}=this.shown;if(!s||o!==null||this.dealNow()===null)return h;let r=this.#t?n("Resume plan"):t.status==="active"?n("Change plan"):n("Plan");return z("route",r,this.#e)}controls(t,s,o,{isSound:r=!0,isRemark:a=!1}={}){let i=r&&!o.length&&this.shown.plan.status!=="none",c=r&&o.length>0&&this.shown.isMyTurn&&!a,m=async()=>{await this.shown.setPlan(o),this.#o()};return[kt(this.shown,t,c?n("Saving it plays this turn at once, and the rest as your turns come."):s),[z("arrow-left",n("Back"),this.#n),z("undo-2",n("Undo"),()=>this.steps=o.slice(0,-1),{disabled:!o.length,repeats:!0}),z("x",n("Discard"),this.#o),x(i?n("Delete plan"):n("Save plan"),m,{kind:"primary push",disabled:!r||!o.length&&!i})]]}stoppedNote(t){let{plan:s,isMyTurn:o}=this.shown;if(s.status!=="stopped"||s.rule==="round_over"||!o||this.isOpen)return h;let r=s.steps[s.index??-1],a=r&&t(r,s.rule??"")||Eo(s);return l`<div class="note compact">
      <span>${n("Your plan has stopped. {why}",{why:a})}</span>
      ${x(n("Mend it"),this.#e,{kind:"small"})}
      ${x(n("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let t=this.shown.drafts.get("plan");return this.shown.isPlaying&&t&&t.deal===this.dealNow()?t:void 0}#e=()=>{this.steps=this.#t?.steps??this.#s,Ve(this.#n)};get#s(){let{steps:t,rule:s}=this.shown.plan;return s==="round_over"?[]:t}#n=()=>{let t=this.#t,s=t&&JSON.stringify(t.steps)!==JSON.stringify(this.#s);this.#r(s?{...t,isOpen:!1}:void 0)};#o=()=>this.#r(void 0);#r(t){this.shown.drafts.set("plan",t),this.shown.settle(),ge(this.#n),E()}};var Cc=3,Nc={west:ot("west, in one letter","W"),east:ot("east, in one letter","E")};function oa(e,t){let s=Math.max(1,R(e.from,e.to)/e.length-Cc);return Array.from({length:e.length},(o,r)=>{let a=S(e,(r+.5)/e.length);return A`<g transform="translate(${B(a)})">${t(s,xt(e.from,e.to))}</g>`})}var re=(e,t)=>A`<path class=${e} d=${t.map(({course:s})=>Nn(s)).join("")} />`;function ra(e,t,s){let o=s?Wt+1:Wt-4;return A`<g class="route hue-${t} ${s?"wanted":""}">${oa(e,(a,i)=>A`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-o/2} width=${a} height=${o} />
    <path d=${Fs[t]??""} transform="scale(${o/14})" />
  `)}</g>`}function aa(e,t,s){let o=s?Wt+3:Wt-1,r=(a,i)=>A`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-o/2} width=${a} height=${o} />
    <text>${_e(t)}</text>
  `;return A`<g class="trains seat-${t} ${s?"mine":""}">${re("line",[e])}${oa(e,r)}</g>`}var ia=({at:e,coast:t},{isWanted:s,numbers:o,showsCoast:r})=>A`
  <g class="station ${s?"wanted":""} ${r&&t?"coast":""}" transform="translate(${B(e)})">
    <g>
      <circle r=${s?Be+4:Be-(r&&t?0:3)} />
      <text class=${o.length>1?"crowded":""}>${o||(r&&t?Nc[t]:"")}</text>
    </g>
  </g>
`;function ca(e,t){let s=t,o=e.flatMap(({between:a,course:i})=>{let c=a[0]===s;return s=a[c?1:0],c?i:i.toReversed()}),r=Nn(o);return A`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function la(e,t){let s=ma(e,t);return o=>s.get(o)?.cost??1/0}function zs(e,t,s){let o=ma(t,s);if(!o.has(e))return null;let r=[];for(let a=o.get(e);a?.step;a=o.get(a.from))r.push(a.step);return r}function ma(e,t){let s=new Map,o=[[{place:e,from:e}]];for(let[r,a=[]]of o.entries())for(let{place:i,from:c,step:m}of a)if(!s.has(i)){s.set(i,{cost:r,from:c,step:m});for(let u of t(i)){let d=u.between[u.between[0]===i?1:0];(o[r+u.cost]??=[]).push({place:d,from:i,step:u})}}return s}var ae=(e,t)=>e.legal_actions.filter(s=>s.type==="claim_route").filter(({route:s})=>t?.includes(s)??!0).sort((s,o)=>(s.cards.locomotive??0)-(o.cards.locomotive??0)),vt=({claims:e},t)=>e.find(({route:s})=>s===t)?.seat,os=(e,t,{id:s,twin:o,length:r})=>vt(e,s)===void 0&&vt(e,o)!==(t??-1)&&r<=(e.trains_left[t??-1]??1/0);function Jn({locomotive:e=0,...t},s){return e+(s==="grey"?Math.max(0,...Object.values(t)):t[s]??0)}function je(e,t,s){let[o,{you:r}]=[vt(t,s.id),e];if(o===r)return n("It is yours.");if(o!==void 0)return n("Claimed by {name}.",{name:N(e,o)});if(vt(t,s.twin)===r)return n("You have the route beside it, and may not have both.");if(r!==null&&!os(t,r,s))return $("You have only {count} train left.","You have only {count} trains left.",t.trains_left[r]);let a=tt(e,s),i=Tt({[a]:s.length});if(ae(e,[s.id]).length)return n("It takes {cards}. You can claim it.",{cards:i});let c=s.length-Jn(t.my_hand,a);return r!==null&&c>0?$("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):n("It takes {cards}.",{cards:i})}var ie="coast to coast",Bc=20,zn=({options:e})=>e.title==="first-journey"&&e.coast_to_coast!=="off";function ua({cities:e},t,{coast_bonus:s}){let{you:o,options:r}=t,a=["west","east"].every(c=>e.some(({coast:m})=>m===c));return o===null||!zn(t)||!a?!1:!(r.title==="first-journey"&&r.coast_to_coast==="first"?s.includes(!0):s[o])}function He(e,t,s,{seat:o,hand:r},a){let i=({id:u})=>vt(s,u)===o,c=e.tracks.flatMap(u=>{let{between:d,length:p}=u;if(i(u))return{between:d,cost:0,track:u};let f=tt(t,u),w=2*Math.max(0,p-Jn(r,f))+(f==="grey"?1:2);return os(s,o,u)?{between:d,cost:Bc*p+w,track:u}:[]}),m=e.cities.flatMap(({id:u,coast:d})=>d?{between:[u,` ${d}`],cost:0}:[]);return a.map(u=>{let d=u===ie,p=d?[...c,...m]:c,[f,w]=d?[" west"," east"]:e.ticketById[u].between,k=zs(f,w,b=>p.filter(({between:M})=>M.includes(b))),g=(k??[]).flatMap(b=>b.track??[]),T=g.filter(b=>!i(b)),O=T.reduce((b,{length:M})=>b+M,0),Y=d?[k?.at(0),k?.at(-1)].flatMap(b=>b?.between[0]??[]):[f,w];return{id:u,name:d?n("Coast to coast"):e.ticketName(u),ends:Y.map(b=>e.cityById[b]),way:g,needed:T,trains:k&&O<=s.trains_left[o??0]?O:1/0}})}var Qs=e=>e.toSorted((t,s)=>t.trains-s.trains||0);var Qn={mine:2600,coast:3800,theirs:1800},Yc=14,Xs=class{#t=[];#e=0;constructor(t,s){this.shown=t,this.map=s,this.#e=t.game.last_event_seq}get#s(){let{events:t,game:s}=this.shown;for(let i of t.filter(({seq:c})=>c>this.#e&&c<=s.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#n(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#n(i.seat,ie);let[o]=this.#t;if(!o)return;let r=s.state,[a]=He(Ot(this.map),s,r,{seat:o.seat,hand:{}},[o.id]);return{key:o,goal:a,isMine:o.seat===s.you,name:N(s,o.seat)}}line(){let t=this.#s;return t?.goal.way.length?Q(t.key,ca(t.goal.way,t.goal.ends[0].id)):h}view(){let t=this.#s;return l`<div class="celebration" role="status">
      ${t?Q(t.key,Dc(t)):h}
    </div>`}#n(t,s){t!==null&&this.#t.push({seat:t,id:s})===1&&this.#o()}#o(){let[{seat:t,id:s}]=this.#t,o=s===ie?Qn.coast:Qn.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#o(),E()},t===this.shown.game.you?o:Qn.theirs)}};function Dc({goal:e,isMine:t,name:s}){let o=e.id===ie,[r,a]=e.ends.map(m=>m.name),i=o?n("Coast to coast!"):n("Ticket complete!"),c=o?n("{name} joined the coasts",{name:s}):n("{name} completed a ticket",{name:s});return l`
    <div class="party ${t?"mine":""} ${o?"coast":""}">
      ${Array.from({length:t?Yc:0},()=>l`<i></i>`)}
      <p>
        ${I(o?"flag":"ticket")}<strong>${t?i:c}</strong>
        <span>${n("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var Wc=400;function rs(e,t){if(!e.game.allows_hints)return h;let s=()=>JSON.stringify([e.staged,e.drafts.get("plan")]),o=async()=>{let r=s();e.hintAwaitedAt=e.game.version;let a=await jc(e).finally(()=>e.hintAwaitedAt=null);if(a.version!==e.game.version||e.isSending)return;if(!a.actions)throw new J({status:500,detail:n("The coach is stuck. Ask again.")});if(s()!==r)return V(n("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;t(a.actions,i===null?"":n("Your chance to win: {chance}.",{chance:_s(i)})),e.settle()};return z("lightbulb",n("Hint"),o)}async function jc(e){let t=await y("POST /v1/games/{game_id}/hints",e.where);for(;t.status==="pending"&&t.version===e.game.version;){await Mt(Wc),e.signal.throwIfAborted();let s={...e.where,hint_id:t.id};t=await y("GET /v1/games/{game_id}/hints/{hint_id}",s)}return t}var Hc=5,Gc={title:n("Swap your tickets?"),text:n("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:n("Swap")};function da(e,t,s,o){let r=m=>e.game.legal_actions.filter(u=>u.type===m),a=(m,u,d="")=>r(m).length?Jt(e,u,r(m),`wraps ${d}`):h,i=()=>wt(Gc,()=>e.sendTurn(r("swap_tickets"))),c=s?n("You can pay for {route}, in the ring. Tap a route to claim it, or draw.",{route:s.name}):ae(e.game).length?n("Draw cards for the gold way, or tap any route."):n("You cannot afford a route yet.");return[kt(e,n("Your turn"),t.staged.remark||c),l`
      ${rs(e,t.followHint)} ${o} ${zt(e)}
      <span class="actions push">
        ${a("draw_tickets",n("Draw tickets"))}
        ${r("swap_tickets").length?x(n("Swap tickets"),i,{kind:"wraps",disabled:e.isBusy}):h}
        ${a("draw_cards",n("Draw cards"),s?"":"primary")}
        ${a("pass",n("Pass"),"primary")}
      </span>
    `]}function ha(e,t,s){let{game:o}=e,{claim:r,ways:a}=t,i=je(o,o.state,s),c=r&&a.length>1?$("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${n("To take the route beside it, tap the cards below.")}`:i;return[kt(e,s.name,t.staged.remark||c),[z("arrow-left",n("Back"),()=>t.pickRoute(null)),a.length?Jt(e,n("Claim"),r?[r]:[],"primary push"):h]]}function pa(e,t){let{ways:s,claim:o,layout:r,track:a}=t,i=s.some(({route:m})=>m!==a?.id),c=s.map(m=>{let u=r.trackById[m.route],d=tt(e,u),p=l`<span>${qn(m.cards)}</span
      >${i?Ks(d,u.length):h}`;return x(p,()=>t.pickWay(m),{kind:"payment",label:n("Pay {cards} for the {route}",{cards:Tt(m.cards),route:Us[d]}),pressed:m===o})});return l`<div class="payments" role="group" aria-label=${n("Ways to pay")}>
    ${s.length<Hc?l`<small>${n("Pay with")}</small>`:h}${c}
  </div>`}function fa(e,t){let{kept:s,staged:o}=t,r=$("Keep {count} ticket","Keep {count} tickets",s.length);return[kt(e,n("Keep at least one ticket"),o.remark||n("One that you never complete costs nothing.")),[rs(e,t.followHint),Jt(e,r,s.length?[{type:"keep_tickets",tickets:s}]:[],"primary push")]]}var ga=(e,t)=>t.flatMap(s=>Fc(Ot(e),s)??[]);function Fc({trackById:e,ticketName:t},s){switch(s.type){case"cards_drawn":return s.data.cards?n("drew {cards}",{cards:Tt(qs(s.data.cards))}):$("drew {count} card","drew {count} cards",s.data.count);case"route_claimed":return n("claimed {route}",{route:e[s.data.route].name});case"tickets_offered":return $("drew {count} ticket","drew {count} tickets",s.data.count);case"tickets_kept":return $("kept {count} ticket","kept {count} tickets",s.data.count);case"tickets_swapped":return n("swapped tickets");case"ticket_completed":return n("completed the ticket {ticket}",{ticket:t(s.data.ticket)});case"ticket_replaced":return s.data.ticket&&n("got the ticket {ticket}",{ticket:t(s.data.ticket)});case"coast_bonus_earned":return n("joined the two coasts");case"passed":return n("passed");default:return}}var ya=(e,{type:t})=>t==="deck_refilled"?n("The discards were shuffled into a new deck."):void 0;function tn(e,[t]){let{trackById:s,ticketName:o}=Ot(e);switch(t.type){case"claim_route":return n("claiming {route} with {cards}",{route:s[t.route].name,cards:Tt(t.cards)});case"keep_tickets":return n("keeping {tickets}",{tickets:F(t.tickets.map(o))});case"draw_cards":return n("drawing cards");case"draw_tickets":return n("drawing tickets");case"swap_tickets":return n("swapping tickets");default:return n("passing")}}var en=class{constructor(t,s){this.shown=t,this.layout=s,this.staged=t.staged??{},this.offered=t.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:t,shown:s}=this;return t?[t.id,t.twin].flatMap(o=>ae(s.game,[o])):[]}get claim(){let t=this.ways.filter(({route:s})=>s===this.staged.route);return t.find(({cards:s})=>Tt(s)===this.staged.cards)??t.at(0)}get kept(){return this.offered.filter((t,s)=>this.isKept(s))}isKept=t=>!this.staged.dropped?.includes(t);pickRoute(t){this.shown.staged=t&&t!==this.staged.route?{route:t}:void 0}pickWay({route:t,cards:s},o){this.shown.staged={route:t,cards:Tt(s),remark:o}}toggleTicket(t){let s=this.offered.flatMap((o,r)=>this.isKept(r)===(r===t)?r:[]);this.shown.staged={dropped:s}}followHint=([t],s)=>{let o=`${n("The coach suggests {move}.",{move:tn(this.layout.map,[t])})} ${s}`;if(t.type==="claim_route")this.pickWay(t,o),Dt(this.layout.trackById[t.route].course);else{let r=t.type==="keep_tickets"?t.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:o}}}};var sn=class{constructor(t,s){this.planning=t,this.layout=s,this.game=t.shown.game,this.state=this.game.state;let o=t.steps.flatMap(a=>a.type==="claim_route"?s.trackById[a.route]:[]),{you:r}=this.game;this.tracks=o.filter(({id:a,twin:i})=>vt(this.state,a)===void 0&&vt(this.state,i)!==r)}toggle(t){let{tracks:s,game:o,state:r}=this;if(s.includes(t))return this.#e(s.filter(i=>i!==t));if(!os(r,o.you,t))return je(o,r,t);let a=s.findIndex(({id:i})=>i===t.twin);return this.#e(a<0?[...s,t]:s.with(a,t))}add(t){let s=({id:a})=>!this.tracks.some(i=>[i.id,i.twin].includes(a)),o=a=>+(tt(this.game,a)==="grey"),r=t.filter(s).toSorted((a,i)=>o(a)-o(i));this.#e([...this.tracks,...r])}controls(t){let{tracks:s}=this,o=$("Your plan: {count} route","Your plan: {count} routes",s.length),r=this.#t()??(t||n("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(o,r,wa(s),{isSound:!this.#t(),isRemark:t!==""})}whyStopped=(t,s)=>{if(t.type!=="claim_route")return;let{name:o,id:r}=this.layout.trackById[t.route],a=vt(this.state,r);return s==="route_taken"&&a!==void 0?n("{name} took {route}.",{name:N(this.game,a),route:o}):s==="owns_twin"?n("You already have the other half of {route}.",{route:o}):s==="not_enough_trains"?n("You have too few trains for {route}.",{route:o}):void 0};#t(){let t=this.state.trains_left[this.game.you??0],s=this.tracks.findIndex(({length:o})=>(t-=o)<0);if(!(s<0))return n("Your trains run out at step {step}, {route}.",{step:s+1,route:this.tracks[s].name})}#e(t){return this.planning.steps=wa(t),""}},wa=e=>e.map(({id:t})=>({type:"claim_route",route:t}));var Xn=2;function nn(e,t,s={}){let{game:o,state:r,news:a,verdict:i}=t,c=Ot(e),{goals:m=Uc(c,t),chosen:u=[],planned:d=[]}=s,p=v=>v.map(C=>c.trackById[C]),[f,w]=[i?.played,i?.better].map((v=[])=>p(v.flatMap(C=>C.type==="claim_route"?C.route:[]))),k=i?[]:m.flatMap(v=>v.trains<1/0?v.way:[]),g=new Set([...k,...p([...u,...d]),...f,...w]),T=new Map(a.flatMap(({event:v,delay:C})=>v.type==="route_claimed"?[[v.data.route,C]]:[])),O=c.tracks.filter(({id:v})=>vt(r,v)===void 0||T.has(v)),Y=v=>m.filter(({ends:C})=>C.includes(v)),b=({route:v,seat:C})=>{let[_,D]=[c.trackById[v],T.get(v)],P=aa(_,C,C===(i?.seat??o.you??C));return D===void 0?P:Ee(D,S(_),[re("fresh-route",[_]),P])},M=A`
    ${re("way",k)} ${re("chosen-route",p([...u,...d]))}
    <g class="wide-marks">${js(f,w)}</g> ${s.glow}
    ${re("roadbed",O)} ${re("roadbed wanted",O.filter(v=>g.has(v)))}
    ${O.map(v=>ra(v,tt(o,v),g.has(v)))}
    ${ht(r.claims,({route:v})=>v,b)}
    ${c.cities.map(v=>ia(v,{isWanted:Y(v).length>0,numbers:Y(v).map(({number:C})=>C).filter(Boolean).join("·"),showsCoast:zn(o)}))}
    ${p(d).map((v,C)=>Me(S(v),C+1,"step large"))}
  `,j=p(r.claims.map(({route:v})=>v));return{map:e,ground:c.ground,description:n("The board. Routes claimed: {claimed} of {all}.",{claimed:j.length,all:e.routes.length}),drawing:M,cityRadius:Be,names:[...Hs(f,w),...c.cities.map(v=>({at:v.at,text:v.name,wanted:Y(v).length>0}))],keepClear:Yt([...g],Wt-4),betterClear:Yt([...c.tracks,...j],Wt-4),targets:[],chapter:`${o.status} ${i?.version}`}}function Uc(e,{game:t,state:s,secrets:o,verdict:r}){let a=o?.title==="first-journey"?o:null,i=r?.seat??t.you,c={seat:i,hand:a?.hands[i??-1]??s.my_hand},m=He(e,t,s,c,a?.tickets[i??-1]??s.my_tickets);return Qs(m).slice(0,Xn).map((u,d)=>({...u,number:String(d+1)}))}function ka(e,{name:t,number:s,needed:o,trains:r},{isShown:a,isPressed:i,mark:c},m){let u=o.map(k=>Ks(tt(e,k),k.length)),p=r===1/0?n("out of reach"):r?null:n("already joined"),f=l`
    <span class="stub">${c??(s||I("flag"))}</span>
    <span class="journey">${t}</span>
    <span class="needs">${p?l`<small>${p}</small>`:u}</span>
  `,w=p?n("{ticket}, {standing}",{ticket:t,standing:p}):$("{name}, {count} train to go","{name}, {count} trains to go",r,{name:t});return x(ye(f,w),m,{kind:`ticket ${a?"shown":""}`,pressed:i})}var on=(e,t,{completed_tickets:s,coast_bonus:o},r,a)=>l`
  <ul class="plain everyones-tickets" aria-label=${n("Everyone's tickets")}>
    ${t.seats.map(({seat:i})=>{let c=[...s[i].map(e.ticketName),...o[i]?[n("Coast to coast")]:[]],m=r(i).map(e.ticketName);return l`<li>
        ${at(t,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(u=>$a("done","check",n("completed"),u))}
          ${m.map(u=>$a("","ticket",n("not completed"),u))}
          ${c.length+m.length?h:l`<small>${n("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,$a=(e,t,s,o)=>l`<span class=${e}
    ><span role="img" aria-label=${s}>${I(t)}</span>${o}</span
  >`;var rn=class{#t=null;#e={};#s="";constructor(t,s){this.shown=t,this.map=s,this.planning=new We(t,()=>1),this.celebration=new Xs(t,s)}scene(t){let{shown:s,planning:o}=this,{game:r}=s,{state:a,layout:i,picks:c,plan:m,drawn:u,suggested:d}=this.#n,p=m.tracks.map(({id:O})=>O),f=c.track&&!o.isOpen?[c.track.id]:[],w={goals:u,chosen:f,planned:p,glow:this.celebration.line()},k=nn(this.map,{game:r,state:a,news:t},w);if(r.status!=="running"||c.offered.length)return k;let g=i.tracks.map(O=>({...O,label:`${O.name}, ${Us[tt(r,O)]}. ${je(r,a,O)}`,chosen:(o.isOpen?p:f).includes(O.id)}));return{...k,targets:g,choose:O=>{o.isOpen?this.#s=O?m.toggle(i.trackById[O]):"":s.isSending||c.pickRoute(O)},beacon:d&&!c.track?S(d):void 0}}dock(){let{shown:t,planning:s}=this,{game:o}=t,r=this.#n,{state:a,layout:i,picks:c,plan:m}=r;if(o.status!=="running"){let{secrets:f}=t;return on(i,o,a,w=>f?.title==="first-journey"?f.tickets[w]:[])}let[u,d]=this.#i(r),p=c.ways.length>0&&!s.isOpen;return l`
      ${s.stoppedNote(m.whyStopped)} ${u}
      ${t.mySeat?[p?pa(o,c):this.#a(r),Vs(a.my_hand,this.#r)]:h}
      <div class="actions">${d}</div>
    `}overlay=()=>this.celebration.view();get#n(){let{game:t,isMyTurn:s,guidance:o}=this.shown,[r,a]=[t.state,Ot(this.map)],i=new en(this.shown,a),c=b=>He(a,t,r,{seat:t.you,hand:r.my_hand},b),m=Qs(c(r.my_tickets)),u=i.offered.length?c(i.offered):m,d=c(ua(a,t,r)&&!i.offered.length?[ie]:[]),p=this.#o([...m.map(({id:b})=>b),...i.offered]),f=[...u.map(b=>({...b,number:p[b.id]})),...d.map(b=>({...b,number:""}))],w=f.filter(({id:b})=>b===this.#t),k=i.offered.length?f.filter((b,M)=>i.isKept(M)):f.slice(0,Xn),g=t.status!=="running"?[]:w.length&&!i.offered.length?w:k,T=g.flatMap(b=>b.trains<1/0?b.needed:[]),Y=s&&o===null&&!this.planning.isOpen&&!i.staged.remark?T.find(({id:b})=>ae(t,[b]).length):void 0;return{state:r,layout:a,picks:i,plan:new sn(this.planning,a),goals:f,drawn:g,suggested:Y}}#o(t){let s=Object.entries(this.#e).filter(([a])=>t.includes(a)),o=this.#e=Object.fromEntries(s),r=1;for(let a of t.filter(i=>!o[i])){for(;Object.values(o).includes(String(r));)r++;o[a]=String(r)}return o}get#r(){let{events:t,game:s}=this.shown,o=t.findLast(({type:r,seat:a,seq:i})=>a===s.you&&i<=s.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return qs(o?.type==="cards_drawn"?o.data.cards??[]:[])}#i({picks:t,plan:s,suggested:o}){let{shown:r,planning:a}=this;return a.isOpen?s.controls(this.#s):(this.#s="",r.isMyTurn&&t.offered.length?fa(r,t):t.track?ha(r,t,t.track):r.isMyTurn?da(r,t,o,a.button()):[Ye(r),[a.button(),zt(r),ns(r)]])}#a({picks:t,plan:s,goals:o,drawn:r}){let a=t.offered.length>0,i=o.map((c,m)=>{let u=r.includes(c),d=()=>a?t.toggleTicket(m):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&s.add(c.needed),Dt(c.ends.map(({at:f})=>f))),p=a?{isShown:u,isPressed:u,mark:[c.number,I(u?"check":"x")]}:{isShown:u,isPressed:c.id===this.#t};return ka(this.shown.game,c,p,d)});return l`<div
      class="tickets"
      role="group"
      aria-label=${a?n("Tickets to keep"):n("Your tickets")}
    >
      ${i}
    </div>`}};var va=()=>l`
  <p>
    ${n("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${n("On your turn, do one thing")}</h2>
  <ul>
    ${Pt(n("Draw two cards."),n("You may hold any number."))}
    ${Pt(n("Claim a free route."),n("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${Pt(n("Draw two tickets."),n("Keep one or both. A ticket that you never complete costs nothing."))}
  </ul>
  <p>${n("Each colour has a shape too, which is the same on its cards and on its routes.")}</p>
  <h2>${n("Tickets")}</h2>
  <p>
    ${n("A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is shown it, you score a point, and you are dealt another.")}
    ${n("The board shows a shortest way in gold, but you need not follow it.")}
  </p>
  <h2>${n("The end")}</h2>
  <p>
    ${n("The game ends when someone completes a sixth ticket or places their last train, or when nobody claims routes any more. The most points win. Equal scores go to the longer continuous route, and if that is equal too, the place is shared.")}
  </p>
  <h2>${n("The published rules")}</h2>
  <p>${n("A table that plays by them differs like this:")}</p>
  <ul>
    <li>${n("Twelve cards are locomotives, which stand for any colour. No route is grey.")}</li>
    <li>${n("In place of drawing tickets, you may swap all your open ones for two new ones.")}</li>
    <li>${n("Joining a west city (W) to an east city (E) counts as a completed ticket, once.")}</li>
    <li>
      ${n("The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.")}
    </li>
  </ul>
`;var qc=6,_a={play:(e,t)=>new rn(e,t),scene:nn,rules:va,lesson:ta,deeds:ga,milestone:ya,turnInWords:tn,details(e,{game:t,state:s,secrets:o}){let r=o?.title==="first-journey"?o:null,a=i=>r||i===t.you;return on(Ot(e),t,s,i=>a(i)?r?.tickets[i]??s.my_tickets:[],i=>a(i)?Vs(r?.hands[i]??s.my_hand):h)},figures({options:e},{scores:t,completed_tickets:s,trains_left:o,card_counts:r},a){let c=e.title==="first-journey"&&e.coast_to_coast==="first"?s[a].length:t[a],m=t[a]-c,[u,d]=[o[a],r[a]];return[to("ticket",l`<b>${c}</b>/${qc}${m?`+${m}`:""}`,$("{count} point","{count} points",t[a])),to("train-front",u,$("{count} train left","{count} trains left",u)),to("copy",d,$("{count} card","{count} cards",d))]},resultColumns(e,{scores:t,coast_bonus:s,longest_routes:o}){let r=[{heading:n("Points"),cells:t}];return s.includes(!0)&&r.push({heading:n("Coasts"),cells:s.map(a=>a?n("Yes"):n("No"))}),o&&ba(e)&&r.push({heading:n("Longest route"),cells:o}),r},resultNote(e,{scores:t,golden_ticket:s,longest_routes:o}){return s!==null&&s===e.you?n("You took the Golden Ticket."):s!==null?n("{name} took the Golden Ticket.",{name:N(e,s)}):!ba(e)||!o?void 0:t.some((a,i)=>t.some((c,m)=>a===c&&o[i]!==o[m]))?n("The longer route broke a tie."):n("The longest route only breaks ties.")}},ba=({options:e})=>e.title==="first-journey"&&e.tie_break!=="none",to=(e,t,s)=>l`<span role="img" title=${s} aria-label=${s}>${I(e)}${t}</span>`;var Vc={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function xa(e){let t=Vc[e.map.key]?.map(m=>m.split(" ")),s=({between:m})=>t?.some(u=>m.every(d=>u.includes(d)))??!0,o=e.edges.filter(({cost:m})=>m>1),[r,a]=[o.filter(s),o.filter(m=>!s(m))],i=Kc(e,a),c=r.map(m=>`M${B(S(m))}h0`).join("");return{under:A`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(Zc),r.toSorted((m,u)=>S(m).y-S(u).y).map(Jc)]}}function Kc(e,t){let s=new Map;for(let r of t){let[a,i]=r.between.map(m=>e.edgesAt[m].flatMap(({between:u})=>u)),c=a.filter(m=>i.includes(m)&&!r.between.includes(m));for(let m of c){let u=[...r.between,m].sort().join(),d=S({from:S(r),to:e.spots[m]},1/3);s.set(u,{centre:d,fords:[...s.get(u)?.fords??[],S(r)]})}}return[...s.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${B(a)}Q${B(r)} ${B(c)}`)).join("")}var Zc=e=>A`
  <g class="bridge" transform="translate(${B(S(e))}) rotate(${xt(e.from,e.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function Jc(e){let t=S(e),s=.95+.12*Math.sin(R(t,{x:0,y:0}));return A`<g class="peak" transform="translate(${B(t)}) scale(${s.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var Ta=10,eo=8,Oa={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},so=e=>he([e],()=>{let{under:t,over:s}=xa(e);return A`
      ${t} ${jt("plain-lines",e.edges)}
      <path class="points" d=${lt(Object.values(e.spots).map(ne))} />
      ${s}
    `}),jt=(e,t)=>A`<path class=${e} d=${lt(t)} />`;function Sa(e){let t=(o,r=.25,a=.75)=>({from:S(o,r),to:S(o,a)}),s=e.flatMap(o=>o.cost>1?[t(o,.12,.24),t(o,.76,.88)]:t(o));return jt("openings",s)}var as=(e,t,s="")=>A`
  <g class="rails seat-${e} ${s}">${jt("sleepers",t)}${jt("bed",t)}${jt("shine",t)}</g>
`,Aa=(e,t,s)=>Ee(s,S(t),A`${jt("fresh-rail",[t])}${as(e,[t])}`),no=e=>Me(S(e),e.cost,e.cost>1?"price costly":"price"),oo=({at:e,colour:t},{isWanted:s,isDealt:o,seat:r})=>A`
  <g class="city hue-${t} ${o?"":"left-out"} ${s?"wanted":""}" transform="translate(${B(e)})">
    ${s?A`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${Oa[t]} />
  </g>
`,an=(e,t,s="")=>A`
  <g class="marker seat-${t} ${s}" transform="translate(${B(e)})">
    <circle r="12" /><text>${_e(t)}</text>
  </g>
`,ro=e=>l`<svg class="sign hue-${e}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${Oa[e]} />
  </svg>`;function ao({lattice:e,state:t,stepsAt:s}){return e.citiesOf(t.my_cities).map(o=>({city:o,costTo:la(o.point,s)}))}function Ia(e){let{lattice:t,network:s,start:o}=e,r=ao(e),a=[...e.openPoints,...e.isPlan&&e.marker?[e.marker]:[]];function i({between:c,cost:m}){let[u,d]=s.has(c[0])?c:c.toReversed(),p=r.filter(({costTo:g})=>o&&g(d)+m<=g(o)),f=t.edgeName([u,d]),w=m>1?n("Costly rail {where}",{where:f}):n("Rail {where}",{where:f}),k=F(p.map(({city:g})=>g.name));return k?n("{rail}, towards {cities}",{rail:w,cities:k}):w}return[...a.map(c=>({id:c,from:t.spots[c],to:t.spots[c],label:n("Marker at {place}",{place:t.placeName(c)}),chosen:c===e.marker})),...[...e.rails,...e.openEdges].map(c=>({...c,label:i(c),chosen:e.rails.includes(c)}))]}var Ma=({colour:e,name:t},s)=>l`<span class="standing">${ro(e)}${s}</span
    ><span class="place">${t}</span>`;function Ea(e,t){let s=e.isPlan?e.emptied:e,o=ao(s).map(({city:r,costTo:a})=>{let i=s.start===null?null:a(s.start),[c,m]=Qc(r.name,i,e.isPlan&&e.network.has(r.point));return x(ye(Ma(r,c),m),()=>t(r),{kind:`city-card ${i===0?"done":""}`})});return l`<div class="city-cards" role="group" aria-label=${n("Your cities")}>${o}</div>`}function Qc(e,t,s){return t===0?[I("check"),n("{city}, joined",{city:e})]:s?[[t,I("route")],n("{city}, in your plan",{city:e})]:t===null?[h,e]:[t,$("{city}, {count} away","{city}, {count} away",t,{city:e})]}var Pa=(e,t,s)=>l`
  <div class="city-cards">
    ${e.citiesOf(t).map(o=>{let r=s.has(o.point),a=l`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?n("joined"):n("not joined")}
        >${I(r?"check":"x")}</span
      >`;return l`<div class="city-card ${r?"done":""}">${Ma(o,a)}</div>`})}
  </div>
`,cn=(e,t,s)=>l`
  <ul class="plain">
    ${s.map((o,r)=>o.length?l`<li>
            ${at(t,r)}
            <span class="city-names">
              ${e.citiesOf(o).map(({colour:a,name:i})=>l`<span>${ro(a)}${i}</span> `)}
            </span>
          </li>`:h)}
  </ul>
`;var ln=40,Xc=[n("east"),n("south-east"),n("south"),n("south-west"),n("west"),n("north-west"),n("north"),n("north-east")],La=(e,t)=>Xc[Math.round(xt(e,t)/45+8)%8],mt=e=>e.toSorted().join("_"),io=class{constructor(t,s){let o={x:ln,y:ln*s};this.map=t,this.spots=Object.fromEntries(t.points.map(({id:r,x:a,y:i})=>[r,{x:a*o.x,y:i*o.y}])),this.edges=t.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(m=>this.spots[m]);return{id:mt(r),between:r,cost:a,from:i,to:c}}),this.cities=t.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(t.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:Vt(Object.values(this.spots),.55*ln),reach:14,leastNameSize:10,unit:o,links:this.edges,fingerScale:1.1}}edge=t=>this.edgeById[mt(t)];citiesOf=t=>t.flatMap(s=>this.cityById.get(s)??[]);nearestCity=t=>Rt(this.cities,({at:s})=>R(s,t));placeName(t){let s=this.spots[t],o=this.nearestCity(s);if(o.point===t)return o.name;let[[r,a],[i,c]]=[t,o.point].map(u=>u.split(",").map(Number)),m=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return n("{steps} {way} of {city}",{steps:m,way:La(o.at,s),city:o.name})}edgeName([t,s]){let[o,r]=[this.spots[t],this.spots[s]],a=La(o,{x:r.x,y:o.y+(r.y-o.y)*(ln/this.ground.unit.y)});return n("from {place}, going {way}",{place:this.placeName(t),way:a})}},et=Zs({upright:1.6,wide:1},e=>e.points,(e,t)=>new io(e,t));function mn({rails:e,completion_rails:t},s){let o=t.filter(r=>r.seat===s);return new Set([...e,...o].map(({edge:r})=>mt(r)))}function ce(e,t,s){let o=new Set(s?[s]:[]);for(let r of o)for(let{id:a,between:i}of e.edgesAt[r])if(t.has(a))for(let c of i)o.add(c);return o}var tl=199,st=e=>({marker:e.find(t=>t.type==="place_marker")?.point??null,rails:e.flatMap(t=>t.type==="place_rail"?mt(t.edge):[])}),is=class e{rails=[];constructor(t,s,o,{marker:r,rails:a},i){this.lattice=t,this.state=s,this.seat=o,this.isPlan=i;let c=s.markers[o];this.needsMarker=c===null,this.marker=this.needsMarker&&!s.markers.includes(r)?r:null,this.start=c??this.marker,this.track=mn(s,o),this.network=ce(t,this.track,this.start);let m=a.map(u=>t.edgeById[u]);for(let u;u=m.find(d=>this.#t(d));)this.rails.push(u),this.track.add(u.id),this.network=ce(t,this.track,this.start)}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((t,{cost:s})=>t+s,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:s})=>this.network.has(s))}get budget(){return this.rails.length>=tl?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(t=>!this.state.markers.includes(t))}get openEdges(){let t=[...this.network].flatMap(s=>this.lattice.edgesAt[s]);return[...new Set(t)].filter(s=>this.#t(s))}get steps(){let t=this.rails.map(({between:s})=>({type:"place_rail",edge:s}));return this.marker?[{type:"place_marker",point:this.marker},...t]:t}toggled(t){let s=this.rails.map(r=>r.id);if(t in this.lattice.spots)return{marker:t===this.marker?null:t,rails:s};let o=s.includes(t);return{marker:this.marker,rails:o?s.filter(r=>r!==t):[...s,t]}}towards(t){if(this.start===null||this.openPoints.length)return this.toggled(t);let s=(zs(this.start,t,this.stepsAt)??[]).filter(({cost:a})=>a),o=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of s)(r-=i)>=0&&o.push(a);return{marker:this.marker,rails:o}}stepsAt=t=>this.lattice.edgesAt[t].map(({id:s,between:o,cost:r})=>({id:s,between:o,cost:this.track.has(s)?0:r}));get emptied(){return new e(this.lattice,this.state,this.seat,st([]),this.isPlan)}get undone(){return st(this.steps.slice(0,-1))}#t({id:t,between:s,cost:o}){return s.some(a=>this.network.has(a))&&!this.track.has(t)&&o<=this.budget}};var un=n("That is your turn. Press Send turn."),Ca={map:"usa",welcome:n("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[n("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),n("Good. Now press Place marker.")],[n("Each turn you lay one or two rails. Green lines show where they can go. Tap the ring, and then the next one."),n("You have reached St. Louis, so it has a tick. Press Send turn.")],[n("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),un],[n("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),n("Your two rails can go in different places. Press Send turn.")],[n("A mountain takes a whole turn too, like a river. Cross it to Winston."),un],[n("Your last two cities are far to the west. But the bot has built that way, which brings them nearer. Head for its rails."),un],[n("Rails belong to everyone. Join yours to the bot's."),n("Now you can build from the bot's whole railway too. Press Send turn.")],[n("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),un],[n("Two more rails, and all five of your cities are joined!"),n("That joins them all. Press Send turn.")]],farewell:n("The bot loses a point for each missing rail, and two for a bridge. A real game goes on until someone has no points, and whoever has most wins. Tip: tap one of your gold cities to build towards it."),targetsOf(e){let{marker:t,rails:s}=st(e);return t?[t]:s}};function Na(e,t,{remark:s,planButton:o,stage:r}){let a=(d,p)=>{let{marker:f,rails:w}=st(d),{spots:k,edgeById:g}=t.lattice;r({marker:f,rails:w},`${el(d,w.length)} ${p}`),Dt(f?[k[f]]:w.map(T=>g[T].to))},[i,c]=nl(t),m=z("undo-2",n("Undo"),()=>r(t.undone),{disabled:e.isSending}),u=t.state.phase==="completing"?h:[rs(e,a),o,zt(e)];return[kt(e,i,s||c),[t.isEmpty?u:m,sl(e,t)]]}function Ra({openPoints:e,budget:t}){return e.length?n("Tap a point that has no marker."):t===1?n("Tap a green line. Only a plain rail still fits this turn."):t?n("Tap a green line. A rail must touch your network."):n("No more rails fit. Tap one to pick it up again.")}function el(e,t){return e.some(({type:s})=>s==="end_turn")?t?n("The coach would lay only this rail, and press Continue to end the turn."):n("The coach would lay no more, and press Continue to end the turn."):n("The coach would play this.")}function sl(e,{state:{phase:t},steps:s,budget:o,hasJoinedAll:r}){let a=(i,c,m="primary")=>Jt(e,i,c,`${m} push`);return t==="markers"?a(n("Place marker"),s):t==="building"&&o===1&&!r?a(n("Continue"),[...s,{type:"end_turn"}],""):t==="building"||r?a(n("Send turn"),s):a(n("Finish for me"),[...s,{type:"complete_for_me"}],"")}function nl({state:e,budget:t,spent:s,isEmpty:o,hasJoinedAll:r}){if(e.phase==="markers"){let c=o?n("Tap any point. Your railway starts there."):n("Tap another point to move it.");return[n("Place your marker"),c]}let a=e.phase==="building"?n("Your turn"):s?n("Missing rails: −{spent}",{spent:s}):n("Lay your missing rails");if(r)return[a,n("That joins them all.")];if(e.phase!=="building")return[a,n("The round is over. Join your cities and your marker.")];let i=[n("That is a whole turn."),n("Lay one more rail, or stop here with Continue."),n("Lay two rails, or one over a river or mountain.")];return[a,i[t]]}var le={width:340,margin:14,lane:15};function Ba(e,{scores:t,ending_score:s},o){let r=e.options.title==="transamerica"?e.options.starting_points:0,a=Math.min(0,...t),i=p=>le.margin+(r-p)/(r-a)*(le.width-2*le.margin),c=Math.ceil((r-a)/17),m=Array.from({length:r-a+1},(p,f)=>a+f),u=le.lane*t.length+8,d=t.map((p,f)=>`${N(e,f)} ${p}`).join(", ");return l`
    <svg
      class="score-track"
      viewBox="0 0 ${le.width} ${u+15}"
      role="img"
      aria-label=${n("Scores: {scores}. The game ends at {end}.",{scores:d,end:s})}
    >
      <rect
        class="out"
        x=${i(s)}
        width=${le.width-i(s)}
        height=${u}
      />
      <path class="buffers" d="M${i(s)} 0V${u}" />
      ${m.filter(p=>p%c===0).map(p=>A`
            <path class="mark" d="M${i(p)} 0V${u}" />
            <text class="figure" x=${i(p)} y=${u+8}>${p}</text>
          `)}
      ${t.map((p,f)=>{let w=le.lane*f+11;return A`<g class="token seat-${f}">
          <path class="slide" d="M${i(p+o[f])} ${w}H${i(p)}" />
          <circle cx=${i(p)} cy=${w} r="8" /><text x=${i(p)} y=${w}>${_e(f)}</text>
        </g>`})}
    </svg>
  `}function Ya(e,t){let s=et(e),o=c=>t.flatMap(m=>m.type===c?[m.data.edge]:[]),[r,a]=[o("rail_placed"),o("completion_rail_placed")];return[...t.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>n("put a marker {where}",{where:dn(s,[c])})),...r.length?[$("laid a rail {where}","laid {count} rails {where}",r.length,{where:dn(s,r.flat())})]:[],...a.length?[$("added a missing rail","added {count} missing rails",a.length)]:[]]}function Da(e,t,s){switch(t.type){case"round_started":return n("Round {round} began.",{round:t.data.round});case"round_ended":return t.data.finishers.length?n("The round ended: {names} joined all five cities.",{names:xe(s,t.data.finishers)}):n("The round ended: the rails ran out.");case"round_scored":{let{round:o,points_lost:r}=t.data.last_round,a=r.map((i,c)=>co(s,c,i));return n("Round {round} was scored: {losses}.",{round:o,losses:F(a)})}default:return}}function co(e,t,s){if(t===e.you)return s?$("You lost {count} point","You lost {count} points",s):n("You lost nothing");let o=N(e,t);return s?$("{name} lost {count} point","{name} lost {count} points",s,{name:o}):n("{name} lost nothing",{name:o})}function Wa(e,t){let s=et(e),o=t.find(a=>a.type==="place_marker");if(o)return n("a marker {where}",{where:dn(s,[o.point])});let r=t.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?$("a rail {where}","{count} rails {where}",r.length,{where:dn(s,r.flat())}):n("no more rails")}function dn({cities:e,spots:t,nearestCity:s},o){let r=e.filter(({point:c})=>o.includes(c)),a=new Set(o).size<o.length||o.length<=2;if(r.length&&(a||r.length>1))return n("at {cities}",{cities:F(r.map(({name:c})=>c))});let i=a?o.slice(-1):o.filter((c,m)=>m%2);return n("near {cities}",{cities:F([...new Set(i.map(c=>s(t[c]).name))])})}function hn(e,t,s,o,r){let a=s.last_round;if(!a)return h;let i=new Set(a.rails.map(({edge:u})=>mt(u))),c=a.points_lost.map((u,d)=>{let p=co(t,d,u),f=[yt(d),l`<b class=${u?"lost":"gained"}>${u?`−${u}`:I("check")}</b>`];return x(ye(f,p),()=>r?.(d),{kind:"loss",pressed:d===o,disabled:!r})}),m=a.points_lost[o]?a.markers[o]:e.citiesOf(a.cities[o])[0].point;return l`
    <section class="round-end" aria-label=${n("Round {round}",{round:a.round})}>
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${N(t,o)}</bdi></b> ${ol(a.completions[o].map(e.edge))}
      </p>
      ${Pa(e,a.cities[o],ce(e,i,m))}
      ${Ba(t,s,a.points_lost)}
    </section>
  `}function ol(e){if(!e.length)return l`<span>${n("No rail is missing.")}</span>`;let t=[1,2].flatMap(o=>{let r=e.filter(a=>a.cost===o).length;return r?l`${r} × <span class="coin ${o>1?"costly":""}">${o}</span>`:[]}),s=e.reduce((o,{cost:r})=>o+r,0);return l`<span>
    ${n("Missing rails:")} ${t[0]} ${t[1]?l`+ ${t[1]}`:h} = <b>${s}</b>
  </span>`}var Qt=({last_round:e,round:t})=>e?.round===t,cs=({you:e},{points_lost:t})=>e!==null&&t[e]?e:t.indexOf(Math.max(...t));function ls(e,t,{draft:s,isOpen:o}={}){let{game:r,state:a,secrets:i,verdict:c}=t,m=et(e);if(Qt(a)&&a.last_round)return lo(e,r,a.last_round,cs(r,a.last_round));let u=a.cities??(i?.title==="transamerica"?i.cities:null),d=c?.seat??r.you,p=u?.[d??-1]??a.my_cities,f=mn(a,d),w=ce(m,f,a.markers[d??-1]??null),k=m.edges.filter(({id:_,between:D})=>f.has(_)&&w.has(D[0])),g=a.completion_rails.filter(({seat:_})=>_===d||d===null),[T,O]=[c?.played,c?.better].map(_=>al(m,_??[])),Y=s?.rails??[],b=o&&s?s.openEdges:[],M=A`
    ${so(m)} ${jt("network",k)} ${Sa(b)}
    ${il(m,t)} ${Ha(m,r,g,"missing")}
    ${as(d??0,Y,s?.isPlan?"planned":"staged")}
    ${Ga(m,r,p,c?null:u)} ${cl(m,t)}
    ${Y.map((_,D)=>s?.isPlan?Me(S(_),D+1,"step"):_.cost>1||a.phase==="completing"?no(_):null)}
    ${s?.marker?an(m.spots[s.marker],d??0,"staged"):null}
    ${js(T,O)}
  `,j=[...a.rails,...g].map(({edge:_})=>m.edge(_)),v=$("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),C=ja(m,M,p,[...j,...Y,...T,...O],[...a.markers,s?.marker]);return{...C,names:[...Hs(T,O),...C.names],openings:Yt(b,eo),description:v,chapter:`building-${a.round}-${c?.version}`,focus:[...T,...O].flatMap(({from:_,to:D})=>[_,D])}}function lo(e,t,s,o){let r=et(e),a=s.completions[o].map(r.edge),i=s.rails.map(({edge:d})=>r.edge(d)),c=s.cities.map((d,p)=>p===o?d:[]),m=A`
    ${so(r)} ${jt("finished-rails",i)} ${as(o,a,"missing")}
    ${Ga(r,t,[],c)} ${an(r.spots[s.markers[o]],o)}
    ${a.map(no)}
  `,u=ja(r,m,c[o],[...i,...a],[s.markers[o]]);return{...u,keepClear:[...u.keepClear,...Yt(a.map(d=>ne(S(d))),32)],description:n("The board after round {round}, with missing rails. Player: {name}.",{round:s.round,name:N(t,o)}),names:u.names.filter(({wanted:d})=>d),chapter:`scored-${o}`,focus:a.flatMap(({from:d,to:p})=>[d,p])}}var ja=({map:e,ground:t,cities:s,spots:o},r,a,i,c)=>({map:e,ground:t,drawing:r,cityRadius:Ta,names:s.map(({id:m,at:u,name:d})=>({at:u,text:d,wanted:a.includes(m)})),keepClear:[...Yt(i,eo),...Yt(c.flatMap(m=>m?ne(o[m]):[]),18)],betterClear:Yt(t.links.filter(rl).map(m=>ne(S(m))),12),targets:[]}),rl=e=>e.cost>1;function al({spots:e,edgeById:t},s){let{marker:o,rails:r}=st(s);return o?[ne(e[o])]:r.map(a=>t[a])}function il(e,{game:t,state:s,news:o}){let r=o.slice(o.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:m})=>c.type==="rail_placed"?[[mt(c.data.edge),m]]:[])),i=({edge:c})=>a.has(mt(c));return[Ha(e,t,s.rails.filter(c=>!i(c))),ht(s.rails.filter(i),({edge:c})=>mt(c),({edge:c,seat:m})=>Aa(m,e.edge(c),a.get(mt(c))??0))]}var Ha=(e,t,s,o)=>t.seats.map(({seat:r})=>{let a=s.filter(i=>i.seat===r);return as(r,a.map(({edge:i})=>e.edge(i)),o)}),Ga=(e,t,s,o)=>e.cities.map(r=>{let a=o?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=t.seats.length;return a<0?oo(r,{isDealt:i,isWanted:s.includes(r.id)}):oo(r,{isDealt:i,isWanted:!0,seat:a})}),cl=({spots:e},{state:t,news:s})=>t.markers.map((o,r)=>{if(!o)return null;let a=s.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=an(e[o],r);return a?Ee(a.delay,e[o],i):i});var pn=class{#t={version:0,text:""};#e=!1;#s=null;constructor(t,s){this.shown=t,this.map=s;let o=()=>["markers","building"].includes(this.#n?.phase)?this.#n.round:null;this.planning=new We(t,o)}scene(t){let{shown:s,map:o}=this,r=this.#r;if(r)return lo(o,s.game,r,this.#h(r));let a={game:s.game,state:this.#n,news:t},i=this.#i;return!i||!this.#o?ls(o,a,{draft:i}):{...ls(o,a,{draft:i,isOpen:!0}),targets:Ia(i),choose:(c,m)=>{let u=i.lattice.cities.find(d=>d.at===m);c?this.#a(i.toggled(c)):u&&!i.network.has(u.point)?this.#d(i,u):this.#l(Ra(i))}}}dock(){let{shown:t}=this,s=this.#r;if(s)return this.#f(s);let o=this.#i,{cities:r}=this.#n,a=r?cn(et(this.map),t.game,r):h;if(!o)return[Ye(t),a,l`<div class="actions">${this.#m()}</div>`];let[i,c]=this.#p(o);return l`
      ${this.planning.stoppedNote(this.#c)} ${i}
      ${Ea(o,m=>this.#d(o,m))}
      <div class="actions">${c}</div>
    `}get#n(){return this.shown.game.state}get#o(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[t,{game:s,isPlaying:o,drafts:r}]=[this.#n,this.shown],{last_round:a}=t;if((this.shown.isMyTurn||Qt(t))&&(this.#e=!1),Qt(t)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=s.options.title==="transamerica"&&s.options.confirm_rounds,m=o&&t.markers[s.you??0]===null;return i&&m&&!c?a:null}get#i(){let{game:t,isMyTurn:s,isPlaying:o,staged:r}=this.shown;if(t.you===null||!o)return;let a=this.planning.isOpen||!s,i=a?st(this.planning.steps):r??st([]);return new is(et(this.map),this.#n,t.you,i,a)}#a=(t,s="")=>{let{shown:o,planning:r}=this;r.isOpen?r.steps=this.#u(t):o.staged=t,this.#l(s)};#u({marker:t,rails:s}){let[o,{steps:r}]=[et(this.map),this.planning],a=m=>new is(o,this.#n,this.shown.game.you??0,m,!0),i=a(st(r)).start===null,c=a({marker:t,rails:i?st(r).rails:s});return c.start===null?r.filter(({type:m})=>m==="place_rail"):c.steps}#l(t){this.#t={version:this.shown.game.version,text:t}}#d(t,s){if(!this.#o||this.shown.guidance!==null||t.network.has(s.point))return Dt([s.at]);let o=t.towards(s.point),r=o.marker===t.marker&&o.rails.length===t.rails.length;this.#a(o,r?n("No more of the way to {city} fits in this turn.",{city:s.name}):"");let a=t.lattice.edgeById[o.rails[o.rails.length-1]];return Dt([a?.to??s.at])}#c=t=>{let s=t.type==="place_marker"?this.#n.markers.indexOf(t.point):-1;return s<0?void 0:n("{name} put a marker on your point.",{name:N(this.shown.game,s)})};#p(t){let{shown:s,planning:o}=this,r=this.#t.version===s.game.version?this.#t.text:"";if(o.isOpen){let i=t.start?0:st(o.steps).rails.length,c=t.start?n("Tap lines or cities in order. They are built on your turns."):i?n("Tap a point for your marker. The rails that it touches are kept."):n("Tap a point for your marker, and then lines in order."),m=$("Your plan: {count} rail","Your plan: {count} rails",t.rails.length+i);return o.controls(m,r||c,t.steps,{isSound:!i,isRemark:r!==""})}let a=o.button();return s.isMyTurn?Na(s,t,{remark:r,planButton:a,stage:this.#a}):[Ye(s),[a,zt(s),this.#m(),ns(s)]]}#m(){return this.#n.last_round&&this.shown.game.status==="running"?z("history",n("Last round"),()=>this.#e=!0):h}#h(t){return this.#s?.round===t.round?this.#s.seat:cs(this.shown.game,t)}#f(t){let[{shown:s},o,{round:r}]=[this,this.#n,t],a=f=>this.#s={round:r,seat:f},i=hn(et(this.map),s.game,o,this.#h(t),a);if(s.game.status!=="running")return l`<h3>${n("The last round")}</h3>
        ${i}`;let c=()=>{s.drafts.set("round-seen",r),this.#e=!1,s.settle()},m=s.game.you===null?null:t.points_lost[s.game.you],u=m?$("You lose {count} point for your missing rails.","You lose {count} points for your missing rails.",m):m===0?n("You joined all five cities, and lose nothing!"):"",d=Qt(o)&&!s.isMyTurn,p=Qt(o)?Jt(s,n("Next round"),[{type:"confirm_round"}],"primary push"):x(n("Continue"),c,{kind:"primary push",disabled:s.isBusy});return l`
      ${d?Ye(s):kt(s,n("Round {round} is over",{round:r}),u)}
      ${i}
      <div class="actions">
        <small>${n("Tap a player to see their rails.")}</small
        >${d?ns(s):p}
      </div>
    `}};var Fa=()=>l`
  <p>
    ${n("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${n("A round")}</h2>
  <ol>
    ${Pt(n("Cities."),n("You get five, one of each colour. Nobody else has any of them. Small, faded cities are dealt only with four or more players."))}
    ${Pt(n("Markers."),n("In turn, each player puts a marker on a free point."))}
    ${Pt(n("Rails."),n("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${Pt(n("The end."),n("The round stops the moment that anyone's five cities are joined."))}
  </ol>
  <h2>${n("Where you can build")}</h2>
  <p>
    ${n("A rail must touch your network: your marker, and all that rails join to it. On the board it is edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay the rails that you need, and try not to lay theirs.")}
  </p>
  <h2>${n("Scoring")}</h2>
  <p>
    ${n("Whoever is not joined loses a point for each plain rail, and two for each costly one, that they still need to join their cities and their marker. The server finds the cheapest way, unless the table has chosen to lay them by hand.")}
  </p>
  <p>
    ${n("When someone is down to 0, or the table's last round has been played, the most points win. Equal scores share a place.")}
  </p>
  <h2>${n("The published rules")}</h2>
  <p>${n("A table that plays by them has two more:")}</p>
  <ul>
    <li>${n("A round also ends when 84 rails are down.")}</li>
    <li>
      ${n("If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game ends when anyone falls that far.")}
    </li>
  </ul>
`;var Ua={play:(e,t)=>new pn(e,t),scene:ls,rules:Fa,lesson:Ca,deeds:Ya,milestone:Da,turnInWords:Wa,details(e,{game:t,state:s,secrets:o}){if(Qt(s)&&s.last_round)return hn(et(e),t,s,cs(t,s.last_round));let r=t.seats.map(({seat:i})=>i===t.you?s.my_cities:[]),a=o?.title==="transamerica"?o.cities:s.cities??r;return cn(et(e),t,a)},figures:(e,{scores:t},s)=>l`<b>${t[s]}</b> <span class="unit">${$("point","points",t[s])}</span>`,resultColumns:(e,{scores:t})=>[{heading:n("Points"),cells:t}]};var Xt={transamerica:Ua,"first-journey":_a};var qa=({take_back:e,seats:t})=>JSON.stringify([e,t.map(s=>s.wants_to_cancel)]),Ge=class{plan={status:"none",steps:[]};isSending=!1;listeners=[];secrets=null;guidance=null;hintAwaitedAt=null;#t=0;constructor(t,s,o,r){this.game=t,this.events=s,this.signal=o,this.drafts=r,this.where={game_id:t.id}}get mySeat(){return this.game.you===null?null:this.game.seats[this.game.you]}get isPlaying(){return this.game.status==="running"&&this.mySeat?.status==="playing"}get hasCompany(){let t=this.game.seats.filter(({seat:s})=>s!==this.game.you);return this.mySeat!==null&&t.some(({username:s,bot_level:o})=>s||!o)}get isMyTurn(){return this.game.legal_actions.length>0}get isBusy(){return this.isSending||this.#t!==0}get plannedSteps(){return this.plan.status==="active"?this.plan.steps:[]}get staged(){let t=this.drafts.get("turn");return t?.version===this.game.version?t.staged:void 0}set staged(t){this.drafts.set("turn",t&&{version:this.game.version,staged:t})}accept(t){if(t.last_event_seq<this.game.last_event_seq)return;let s=t.version!==this.game.version||t.status!==this.game.status,o=qa(t)!==qa(this.game);this.game=t,s&&(this.staged=void 0),(s||o)&&this.settle(),E()}settle(){clearTimeout(this.#t),this.#t=setTimeout(()=>{this.#t=0,E()},450)}async sendTurn(t){}async setPlan(t){}};var ml=1100,fn=class extends Ge{#t=-1;constructor(t,s,o,r){super(ul(t),[],r,new Map),this.positions=t.positions,this.lesson=s,this.guidance="";do this.#s();while(!this.game.result&&(this.step<o||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:t})=>t.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(t){let s=o=>JSON.stringify([this.lesson.targetsOf(o),o.map(r=>"tickets"in r?r:r.type)]);if(s(t)!==s(this.taught))return this.staged=void 0,V(n("That is allowed in a real game. For now, do as the guide says."));this.#s(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await Mt(ml),this.signal.aborted)return;this.#s()}}#s(){let{taught:t,events:s,secrets:o=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of s)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=o,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:t})}};function ul({options:e}){let t=[null,"easy"].map((o,r)=>({seat:r,bot_level:o,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:t,you:0,last_event_seq:0,annulled_reason:null}}async function Va({params:{title:e},query:t,signal:s}){if(!Object.hasOwn(Xt,e))return Et(404);let o=Xt[e],{lesson:r}=o,[a,i,c]=await Promise.all([G(),ks(`recordings/${e}.json`),y("GET /v1/titles/{title}/maps/{map}",{title:e,map:r.map}),Ys({title:e,key:r.map})]);if(!i)throw gs();let m=a.find(b=>b.key===e),u=new fn(i,r,Number(t.get("step")),s),[d,p]=[o.play(u,c),new Re(u,o,c)],f=t.has("step"),w=!1;function k(b){let v=(f?r.targetsOf(u.taught):[]).flatMap(_=>b.targets.find(D=>D.id===_)??[]).find(({chosen:_})=>!_);return{...b,targets:v?[v]:[],choose:_=>{w=!_&&!!v,_&&b.choose?.(_)},beacon:v&&S(v)}}function g(b,M){if(!u.isMyTurn)return n("Now it is the bot's turn. Watch the board.");if(w&&!b)return n("Tap inside the blue ring.");let[j,v]=r.steps[u.step];return b&&M?v??j:j}let T=()=>l`
    <h2>${n("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${x(n("Start"),()=>f=!0,{kind:"primary push"})}
    </div>
  `,O=()=>l`
    <section class="ending won">
      <h2 role="status">${I("trophy")}${n("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${d.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${n("Rules")}</a>
      ${x(n("Play a real game"),()=>es(m,"easy"),{kind:"primary push",disabled:u.isBusy})}
    </div>
  `;function Y(){let{game:b,step:M}=u,j=k(d.scene(p.news)),v=!j.beacon;u.guidance=g(v,r.targetsOf(u.taught).length>0),f&&!s.aborted&&location.search!==`?step=${M}`&&history.replaceState(history.state,"",`?step=${M}`);let C=r.steps.length,_=l`<small class="progress"
      >${n("{number} of {total}",{number:Math.min(M+1,C),total:C})}</small
    >`;return l`
      <div class="table lesson ${v?"ready":""} ${b.result?"over":""}">
        ${Ce("/",n("Leave the lesson"),qt(m),"",_)}
        ${Ne(b,b.state,b.waiting_on,o)} ${p.view()} ${Le(j)}
        <section class="dock" aria-label=${n("Your move")}>
          ${b.result?O():f?d.dock():T()}
        </section>
        ${d.overlay?.()}
      </div>
    `}return{title:n("Learn {title}",{title:m.name}),fullScreen:!0,view:Y}}var q=e=>async t=>(await Do("later-pages",dl))[e](t);async function dl(){let e=await fetch($s("built/later-pages.js")).catch(()=>null);if(!e?.ok||!await e.blob().catch(()=>null))throw gs();let t=e.headers.get("Cache-Control")==="no-store",s=performance.getEntriesByType("navigation")[0]?.name===location.href;return t&&!s&&await new Promise(()=>location.reload()),import("./later-pages.js")}async function Ka({signal:e}){L()||$e().then(E);let[t,s]=await Promise.all([G(),L()?hl(e):null]);return s?.current.length||s?.past.items.length||s?.calls.length?{title:n("My games"),view:()=>fl(t,s)}:{title:n("Play"),view:()=>pl(t)}}async function hl(e){await H.whenKnown(),H.whenAnyComes(ft,e);let[t,s,o]=await Promise.all([U("GET /v1/games",{stage:"current"}),qe("GET /v1/games",{stage:"past",limit:5}),_r()]),r=({seats:u,you:d})=>u[d??-1].deadline??"9",a=t.filter(yr);a.sort((u,d)=>r(u).localeCompare(r(d)));let i=t.filter(u=>Ls(u).needsMe),c=t.filter(({status:u})=>u==="running"),m=[...new Set([...a,...i,...c,...t])];return{myTurn:a,current:m,past:s,calls:o}}function pl(e){let t=bt("You need no account to play. Have one? <link>Sign in</link>.",{link:s=>l`<a href="/sign-in">${s}</a>`});return l`
    <header class="hero">
      <h1>${n("All aboard")}</h1>
      <p>
        ${n("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${Lt()?l`<section class="card">${ke()}</section>`:h} ${Fn(e,[])}
    ${L()||Lt()?h:l`<p class="centred faint">${t}</p>`}
  `}var fl=(e,{myTurn:t,current:s,past:o,calls:r})=>l`
  <header class="heading">
    <h1>${n("My games")}</h1>
    <a class="button ${t.length?"":"primary"}" href="/new"
      >${I("plus")}${n("New game")}</a
    >
  </header>
  ${t.length?gl(t):h} ${xr(r)}
  ${Ie(s,e,n("You have no game on. Start one below."))}
  ${L()?.guest?l`<p class="note">
          <span>${n("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${Ft("/sign-up")}>${n("Sign up to play anywhere")}</a>
        </p>`:h}
  ${o.items.length?l`<h2>${n("Past games")}</h2>
          ${Ie(o.items,e,"")}${Ke(o)}`:h}
  <h2>${n("Start a game")}</h2>
  ${Fn(e,[...s,...o.items])}
`,gl=e=>l`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${$("Take your turn","Take your turns",e.length)}</b>
      <span>${$("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${I("chevron-right")}
  </a>
`;var yl=["check_in_opened","pairings_ready","tournament_invited"],Za={advanced:n("You went through to the next stage"),announced:n("A message from the organiser"),bye_given:n("You were given a round with no opponent"),deadline_changed:n("The round's deadline was moved"),eliminated:n("You were knocked out"),ladder_closed:n("This ladder was closed"),ladder_handed_over:n("This ladder was handed to you"),missed_check_in:n("You did not check in, and lost your place"),named_co_organiser:n("You were named a co-organiser"),place_given:n("You were given a place from the waiting list"),player_substituted:n("A substitute was brought in"),promoted:n("You moved up a division"),relegated:n("You moved down a division"),season_closed:n("A season has closed"),start_time_changed:n("The start was moved"),too_few_to_start:n("There were too few players to start"),tournament_cancelled:n("This tournament was cancelled"),tournament_finished:n("This tournament has finished"),tournament_handed_over:n("This tournament was handed to you"),tournament_won:n("You won"),withdrawn_as_absent:n("You missed your game, and were withdrawn")},mo=({type:e})=>yl.includes(e),Ja=e=>[...new Set(e.flatMap(({type:t,text:s})=>s?[]:Za[t]??[]))];async function za({type:e},t){if(!t||!En(t))return{competition:t};let s=Mn(t)?e==="pairings_ready"&&!!await $r(t):t.progress?.next_round_paired;return{competition:t,hasPairings:s}}async function Qa(e){let{ladder_id:t,tournament_id:s}=e,o=s?await y("GET /v1/tournaments/{tournament_id}",{tournament_id:s}):await y("GET /v1/ladders/{ladder_id}",{ladder_id:t??""});return za(e,o)}async function Xa(e){let t=e.filter(({game_id:a})=>!a),s=await Promise.all([t.some(a=>a.ladder_id)?U("GET /v1/ladders",{mine:!0}):[],t.some(a=>a.tournament_id)?U("GET /v1/tournaments",{mine:!0}):[]]),o=({ladder_id:a,tournament_id:i})=>s.flat().find(({id:c})=>c===(a??i)),r=await Promise.all(t.map(a=>za(a,o(a))));return a=>r[t.indexOf(a)]??{}}function gn(e,t){let{competition:s}=t,o=Ht(e)??void 0,r=Gt(e)===o?$l(t):wl(t),a=!s&&e.type==="ladder_closed",i=s&&En(s)?Gt(e):o;return{heading:r||kl(e,s?.you),needsMe:!!r,page:a?void 0:i}}var wl=({hasPairings:e})=>e&&n("The next pairings are ready");function $l({competition:e}){if(!e?.you)return"";let t=e.you.status==="invited";if(Mn(e))return t&&n("You are invited to this ladder");if(t)return n("You are invited to this tournament");let{check_in_open:s,you:o}=e;return s&&ms(o)&&!o.checked_in&&n("Check in now, or lose your place")}var ms=e=>["active","paused","waiting"].includes(e?.status??"");function kl({type:e},t){switch(e){case"ladder_invited":return ms(t)?n("You have joined this ladder"):n("An invitation is closed");case"tournament_invited":return ms(t)?n("You have joined this tournament"):n("An invitation is closed");case"ladder_removed":return ms(t)?n("You are back in this ladder"):n("You were removed from this ladder");case"tournament_removed":return ms(t)?n("You are back in this tournament"):n("You were removed from this tournament");case"membership_paused":return t?.status==="paused"?n("You are paused in this ladder"):n("Your pause has ended");case"check_in_opened":return t&&"checked_in"in t&&t.checked_in?n("You have checked in"):n("There is no need to check in now");case"pairings_ready":return n("No pairings are waiting now");default:return Za[e]??n("There is news")}}var ti=140,si={cancel_declined:n("An offer to cancel was declined."),challenged:n("You were challenged to this game."),forfeited:n("A player forfeited on time."),message_sent:n("A message was sent in the chat."),paired:n("The ladder started this game."),plan_stopped:n("Your plan was stopped."),resigned:n("A player resigned."),round_scored:n("A round was scored."),take_back_declined:n("A take-back was declined."),timed_out:n("Your time ran out, so a bot took your turn."),rival_timed_out:n("A player's time ran out, so a bot took their turn."),turns_taken_back:n("A turn was taken back."),vacation_spent:n("A day of vacation saved you from a time-out.")};function uo({type:e,text:t}){return t?e==="announced"?n("The organiser writes: {text}",{text:t}):Zt(e,t):""}function ni(e,t){let s=new Set(e.map(({type:i})=>i));s.has("player_forfeited")&&s.delete("forfeited");let o=t.seats[t.you??-1],r=t.status==="running"&&o?.status==="playing",a=$("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",t.time_outs_to_forfeit-(o?.time_outs??0));return[...s].flatMap(i=>[si[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}var ei={challenged:n("You have been challenged."),deadline_near:n("Your time is running out."),group_invited:n("You are invited to a group."),invited:n("You are invited to a game."),ladder_invited:n("You are invited to a ladder."),paired:n("A ladder game has started."),take_back_asked:n("A player asks to take back their turn."),timed_out:si.timed_out,vacation_ended:n("Your vacation has ended, and a game waits for you.")};async function oi(e){let t=e.tournament_name??e.ladder_name;if(ei[e.type]||!t)return ei[e.type];let s=e.text?bl(uo(e)):await vl(e);return s&&n("{name}: {news}",{name:t,news:s})}async function vl(e){if(e.type==="round_started")return n("Your next game has started.");if(e.game_id||!(e.tournament_id||mo(e)))return"";let{heading:t,needsMe:s}=gn(e,await Qa(e));return s||!mo(e)?t:""}function bl(e){let t=[...e];return t.length>ti?`${t.slice(0,ti).join("")}…`:e}var _l=40,xl=5,ri=100,ai=0;async function ii({signal:e,isReload:t}){if(!L())return Et(401);await H.whenKnown(),H.whenAnyComes(ft,e);let[s,o]=await Promise.all([y("GET /v1/me/overview",{}),G()]),r=Number(s.last_notification_id);t||(ai=r-s.unread_notifications);let a=String(Math.max(0,r-fe)),{items:i}=await y("GET /v1/me/notifications",{after:a,limit:fe}),c=Tl(i),[m,u]=await Promise.all([Ol(c),Xa(c.map(({latest:p})=>p))]);!e.aborted&&i.some(({read:p})=>!p)&&H.markRead(c[0].latest.id);function d(p){let f=m.get(p.game_id??""),w=p.ladder_name??p.tournament_name;if(f){let{text:k,needsMe:g}=Ls(f);return{heading:k,subject:Sl(f,o,w),page:Gt(p),needsMe:g}}return p.game_id&&w?{heading:n("You no longer have this seat"),subject:w,page:Ht(p)??void 0}:p.game_id?{heading:n("You gave up your seat"),subject:n("A private table")}:p.type==="group_invited"?{heading:n("You were invited to a group"),subject:n("Groups"),page:"/groups"}:p.type==="server_restored"?{heading:n("The server was restored"),subject:n("Recent turns may be lost")}:{...gn(p,u(p)),subject:w??""}}return{title:n("Inbox"),view:()=>l`
      <header class="heading">
        <h1>${n("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${n("Notifications")}</a>
      </header>
      ${ct(c,p=>Al(p,d(p.latest),m.get(p.latest.game_id??"")),n("Nothing yet. Turns, invitations and results will show here."))}
    `}}function Tl(e){let t=new Map;for(let s of e.toReversed()){let o=Gt(s),r=t.get(o)??{id:o,latest:s,fresh:[]};Number(s.id)>ai&&r.fresh.unshift(s),t.set(o,r)}return[...t.values()].filter(({fresh:s},o)=>s.length||o<_l)}async function Ol(e){let t=e.flatMap(({latest:r})=>r.game_id??[]),s=[];for(;t.length;){let r=t.splice(0,ri).join();s.push(y("GET /v1/games",{ids:r,limit:ri}))}let o=(await Promise.all(s)).flatMap(({items:r})=>r);return new Map(o.map(r=>[r.id,r]))}function Sl(e,t,s){let[o,r]=[we(t,e.title),Xo(e)];return s?n("{title} with {names}, in {competition}",{title:o,names:r,competition:s}):r?n("{title} with {names}",{title:o,names:r}):o}function Al({latest:e,fresh:t},{heading:s,subject:o,page:r,needsMe:a},i){let c=t.length?t:[e],m=[...i?[ni(c,i)]:Ja(c).filter(d=>d!==s),...c.map(uo).filter(Boolean).slice(-xl)],u=l`
    <span class="lines">
      <b class=${a?"call":h}>${s}</b>
      <small>${o}</small>
      ${m.filter(Boolean).map(d=>l`<small class="told said" .textContent=${d}></small>`)}
    </span>
    <span class="lines end">
      ${t.length?l`<span class="pill bright">${n("New")}</span>`:h}
      <small>${be(e.at)}</small>
    </span>
  `;return r?l`<a class="row" href=${r}>${u}</a>`:l`<div class="row">${u}</div>`}async function ci({query:e}){let[t]=await Promise.all([G(),$e()]),s=new lr(t,e.get("title")),o=e.get("invite"),r=[{choice:o?"invite":"open"}],a=()=>r.slice(0,s.title.max_players-1);function i(u,d){let p=d+1,f=[$t("open",n("Anyone with the link")),$t("invite",n("A player by name")),...s.title.bot_levels.map(g=>$t(g,Qo(g)))],w=g=>{u.choice=g,E()},k=()=>r=a().filter(g=>g!==u);return l`
      <div class="seat-fields">
        ${yt(p)}
        <div class="stack">
          ${Se(n("Player {number}",{number:p+1}),`seats.${p}.kind`,f,{value:u.choice,onChange:w})}
          ${u.choice==="invite"?Oe(n("Their username"),`seats.${p}.username`,{value:d?null:o}):h}
        </div>
        ${a().length>=s.title.min_players?K("x",n("Remove player {number}",{number:p+1}),k):h}
      </div>
    `}async function c(u){let d=a().map(({choice:w},k)=>w==="invite"?{kind:w,username:u.text(`seats.${k+1}.username`)}:w==="open"?{kind:w}:{kind:"bot",level:w}),p={title:s.title.key,seats:[{kind:"me"},...d],options:mr(s.title,u),clock:dr(u),visibility:u.isOn("public")?"public":"private"};await Ct();let f=await y("POST /v1/games",{},p);await rt(`/games/${f.id}`)}let m=()=>l`
    ${s.titleField()}
    <fieldset>
      <legend>${n("Your rivals")}</legend>
      ${ht(a(),u=>u,i)}
      ${a().length<s.title.max_players-1?x(n("Add a player"),()=>r=[...a(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):h}
    </fieldset>
    ${s.optionFields("presets")} ${ur()}
    ${Ae(n("Public"),"public",{on:e.has("public"),hint:n("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.")})}
  `;return{title:n("New game"),view:()=>l`
      <div class="narrow stack">
        <h1>${n("New game")}</h1>
        ${Lt()?l`<div class="card">${ke()}</div>`:it(m(),n("Create game"),c,{kind:"card long"})}
      </div>
    `}}async function li({params:e}){let[t,s,o]=await Promise.all([y("GET /v1/players/{username}",{username:e.username}),G(),L()?U("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=t,c={date:X(t.created_at)},u=o.some(g=>g.account_id===a)?gt(n("Unblock"),()=>y("DELETE /v1/me/blocks/{username}",{username:r})):gt(n("Block"),()=>y("PUT /v1/me/blocks/{username}",{username:r})),d=l`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${n("Invite")}</a
    >
    ${L()?u:h}
  </div>`,p=({title:g,games:T,wins:O})=>l`
    <div class="row">
      ${ve(g,"thumbnail")}
      ${_t(we(s,g),$("Won {wins} of {count} game","Won {wins} of {count} games",T,{wins:O}))}
    </div>
  `,f=g=>l`
    <a class="row" href=${Io(g.ladder_id,r)}>
      ${_t(g.ladder_name,$("{count} game","{count} games",g.games))}<b
        >${wr(g)}</b
      >
    </a>
  `,w=g=>{let T=[g.season&&n("Season {number}",{number:g.season}),we(s,g.title),$("{count} player","{count} players",g.players),X(g.at)];return l`
      <a
        class="row"
        href="/tournaments/${g.tournament_id}${g.season?`?stage=${g.season}`:""}"
      >
        ${I("trophy")}
        ${_t(l`<bdi>${g.tournament_name}</bdi>`,T.filter(Boolean).join(" · "))}
      </a>
    `},k=g=>l`
    <a class="row" href="/games/${g.game_id}">
      ${_t(we(s,g.title),X(g.created_at))}
      <span>${n("{place} of {players}",{place:xs(g.rank),players:g.seats})}</span>
    </a>
  `;return{title:r,view:()=>l`
      <header class="heading">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${t.bot_account?n("A program, playing since {date}.",c):n("Playing since {date}.",c)}
            ${i?n("On vacation until {date}.",{date:X(i)}):""}
          </p>
        </div>
        ${a===L()?.id?h:d}
      </header>
      ${ct(t.records,p,n("No finished games yet."))}
      ${t.tournament_wins.length?l`<h2>${n("Tournaments won")}</h2>
              ${ct(t.tournament_wins,w,"")}`:h}
      ${t.ratings.length?l`<h2>${n("Ladders")}</h2>
              ${ct(t.ratings,f,"")}`:h}
      ${t.recent_games.length?l`<h2>${n("Recent games")}</h2>
              ${ct(t.recent_games,k,"")}`:h}
    `}}var mi=e=>l`<b>${e}</b>`;async function ui({params:e}){let t=(await G()).find(({key:s})=>s===e.title);return!t||!(t.key in Xt)?Et(404):{title:n("How to play {title}",{title:t.name}),view:()=>l`
      <article class="card prose narrow">
        ${ve(t.key,"banner")}
        <h1>${t.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${t.key}">${n("Learn to play")}</a>
          ${x(n("Play a bot"),()=>es(t))}
        </div>
        ${Xt[t.key].rules()}
        <h2>${n("Taking a turn")}</h2>
        <p>
          ${n("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${bt("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:mi})}
        </p>
        <p>
          ${bt("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:mi})}
        </p>
        <p>
          ${n("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var Il=[$t("auto",n("As the device has it")),$t("light",n("Light")),$t("dark",n("Dark"))];async function di(){let[e,t,{mail:s},{items:o}]=await Promise.all([pe(),U("GET /v1/me/blocks",{}),ws(),y("GET /v1/me/revocations",{})]),r=({username:a,created_at:i})=>l`
    <div class="row">
      ${_t(a,n("Since {date}",{date:X(i)}))}
      ${gt(n("Unblock"),()=>y("DELETE /v1/me/blocks/{username}",{username:a}),{kind:"small",label:n("Unblock {name}",{name:a})})}
    </div>
  `;return()=>l`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?l`<p>${n("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:h}
      <div class="actions">
        ${e.guest?l`<a class="button primary" href=${Ft("/sign-up")}>${n("Sign up")}</a>
                <a class="button" href="/sign-in">${n("Sign in")}</a>`:x(n("Sign out"),()=>Lo().then(()=>rt("/")))}
        <a class="button quiet" href=${fs(e.username)}>${n("My profile")}</a>
      </div>
      ${Se(n("Colours"),"theme",Il,{value:Bn(),onChange:Mr})}
    </section>
    ${e.guest?h:[Ml(e,s),El(e,o[0])]}
    <section class="card">
      <h2>${n("Blocked players")}</h2>
      ${ct(t,r,n("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Ll(e)}
  `}function Ml({email:e,email_verified:t,pending_email:s},o){let r=s??(t?null:e)??"",a=St(async d=>{await y("PUT /v1/me/email",{},{email:d.text("email")||null,password:d.exact("password")}),d.clear(),V(n("Saved."))}),i=async()=>{await y("POST /v1/me/email/resend",{}),V(o==="sent"?n("A new link is on its way."):n("The host has a new link for you."))},[c,m]=o==="sent"?[n("Open the link that was sent to {address}.",{address:r}),n("Send it again")]:[n("Ask the host for the link that confirms {address}.",{address:r}),n("Make a new link")],u=[Oe(n("Email address"),"email",{type:"email",value:s??e,optional:!0,autocomplete:"email"}),Je("current",n("Your password"))];return l`
    <section class="card">
      <h2>${n("Email")}</h2>
      ${o==="sent"?h:l`<p class="faint">${n("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&o!=="none"?l`<p class="note">
              <span>${c}</span>
              ${x(m,i,{kind:"small"})}
            </p>`:h}
      ${it(u,n("Save address"),a,{button:""})}
    </section>
  `}function El({username:e},t){let s=St(async r=>{await y("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),V(n("Your password is changed, and your other devices are signed out."))}),o=[l`<input hidden autocomplete="username" value=${e} />`,Je("current",n("Current password")),Je("new",n("New password"),"new_password")];return l`<section class="card">
    <h2>${n("Password")}</h2>
    <p class="faint">
      ${n("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${it(o,n("Change password"),s,{button:""})}
    ${t?Pl(t):h}
  </section>`}function Pl({at:e,devices:t,personal_tokens:s,webhooks:o,email_addresses:r}){let a={[n("Devices signed out")]:t,[n("Personal tokens revoked")]:s,[n("Webhooks removed")]:o,[n("Email addresses dropped")]:r},i=Object.entries(a).filter(([,m])=>m.length),c=([m,u])=>l`<div class="row">${_t(m,F(u))}</div>`;return l`<h3>${n("Last changed on {date}",{date:X(e)})}</h3>
    ${ct(i,c,n("There was nothing to revoke."))}`}function Ll({guest:e}){let t={title:n("Delete your account?"),text:n("You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone."),yes:n("Delete for good"),fields:e?void 0:Je("current")},s=async o=>{await Co(o.exact("password")||null),await rt("/")};return l`
    <section class="card">
      <h2>${n("Your data")}</h2>
      <div class="actions">
        ${x(n("Download it all"),()=>ar(ys("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${x(n("Delete account"),()=>wt(t,s))}
      </div>
    </section>
  `}async function pi(e){let[{mail:t,types:s},o,r]=await Promise.all([ws(),kr(null),pe()]);Ut(e);let a=o.find(({id:f})=>f===Ho()),i=o.find(({kind:f})=>f==="email"),c=t!=="sent",m={enable:Go,on:n("Turn on push"),off:n("Turn off push")},u={enable:()=>i?po(i,{active:!0}):y("POST /v1/me/channels",{},{kind:"email"}),on:n("Turn on email"),off:n("Turn off email"),isOnlyKept:c},d=f=>l`<a href="/settings/account">${f}</a>`,p=()=>l`
    <section class="card" aria-label=${n("By email")}>
      <h2>${n("By email")}</h2>
      ${c?l`<p class="note">${n("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:h}
      ${r.email_verified?hi(i,s,u):l`<p class="faint">
              ${bt("First add and confirm an address, under <link>Account</link>.",{link:d})}
            </p>`}
    </section>
  `;return()=>l`
    <section class="card" aria-label=${n("On this device")}>
      <h2>${n("On this device")}</h2>
      ${jo()?hi(a,s,m):l`<p class="faint">
              ${n("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${t==="none"?h:p()}
    <section class="card" aria-label=${n("To a webhook")}>
      <h2>${n("To a webhook")}</h2>
      <p class="faint">${n("For Discord, Slack or a program of your own.")}</p>
      ${br(o)}
    </section>
  `}var po=({id:e},t)=>y("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t),ho=({types:e},t)=>e?.includes(t)??!0;function hi(e,t,{enable:s,on:o,off:r,isOnlyKept:a}){if(!e?.active)return l`
      ${a?h:l`<p class="faint">${n("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?l`<p>${Pn(e)}</p>`:h}
      <div class="actions">${gt(o,s,{kind:"primary"})}</div>
    `;let i=St(async m=>{await Cl(e,t,m.all("types")),V(n("Saved."))}),c=Object.entries(t).map(([m,u])=>Ae(u,"types",{value:m,on:ho(e,m)}));return l`
    <p>${n("It is on.")} ${Pn(e,a)}</p>
    <div class="actions">
      ${gt(r,()=>po(e,{active:!1}))} ${vr(e)}
    </div>
    <details>
      <summary>${n("Choose what to hear of")}</summary>
      ${it(c,n("Save"),i,{kind:"tight"})}
    </details>
  `}async function Cl(e,t,s){let o=(await U("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,r=Object.keys(t),a=r.filter(i=>s.includes(i)===ho(e,i)?ho(o,i):s.includes(i));await po(e,{types:a.length<r.length?a:null})}var Nl=[$t(30*Nt,Ze(30*Nt)),$t(365*Nt,n("A year")),$t(0,n("Until revoked"))],fi={public:{name:ot("scope","Watch"),hint:n("See only what is public, as a scoreboard does.")},read:{name:ot("scope","Read"),hint:n("See your games, secret cards too.")},play:{name:ot("scope","Play"),hint:n("Read, and take turns as you.")},organise:{name:ot("scope","Organise"),hint:n("Create and run your ladders and tournaments.")}};async function gi(){let[e,t]=await Promise.all([U("GET /v1/me/tokens",{}),U("GET /v1/me/devices",{})]),s=St(async i=>{let{token:c}=await y("POST /v1/me/tokens",{},{name:i.text("name"),scopes:i.all("scopes"),expires_in_seconds:i.number("expires_in_seconds")||null});i.clear(),ir(n("Your new token"),c)}),o=Object.entries(fi).map(([i,{name:c,hint:m}])=>Ae(c,"scopes",{value:i,on:i==="public",hint:m})),r=l`
    <div class="pair">
      ${Oe(n("Name"),"name")} ${Se(n("Lasts for"),"expires_in_seconds",Nl)}
    </div>
    ${or(n("It may"),o)}
  `,a=i=>l`<a href="/docs" target="_blank">${i}</a>`;return()=>l`
    <section class="card" aria-label=${n("Personal tokens")}>
      <h2>${n("Personal tokens")}</h2>
      <p class="faint">
        ${bt("Give a program one of these, never your password. It then uses <docs>the API</docs>.",{docs:a})}
      </p>
      ${e.length?ct(e,Rl,""):h}
      ${it(r,n("Create token"),s)}
    </section>
    <section class="card" aria-label=${n("Signed-in devices")}>
      <h2>${n("Signed-in devices")}</h2>
      ${ct(t,Bl,"")}
    </section>
  `}var yi=({last_used_at:e})=>e?n("Used {when}",{when:be(e)}):n("Never used");function Rl(e){let{id:t,name:s,scopes:o,expires_at:r}=e,a=[F((o??[]).map(m=>fi[m]?.name??m)),yi(e),r&&n("Ends on {date}",{date:X(r)})],i=()=>y("DELETE /v1/me/tokens/{token_id}",{token_id:t}),c={title:n("Revoke {name}?",{name:s}),text:n("A program that uses it stops working, and its webhooks are removed. This cannot be undone."),yes:n("Revoke")};return l`<div class="row">
    ${_t(s,a.filter(Boolean).join(" · "))}
    ${x(n("Revoke"),()=>wt(c,St(i)),{kind:"small",label:n("Revoke {name}",{name:s})})}
  </div>`}function Bl(e){let{id:t,name:s,current:o}=e,r=()=>y("DELETE /v1/me/devices/{device_id}",{device_id:t});return l`<div class="row">
    ${_t(s,o?n("This one"):yi(e))}
    ${o?h:gt(n("Sign out"),r,{kind:"small",label:n("Sign out {name}",{name:s})})}
  </div>`}var wi=Sn;async function $i(e){let t=await y("GET /v1/me/vacation",{}),{away_until:s,bank_seconds:o,max_seconds:r,refill_seconds_per_day:a}=t;Ut(e);let i={left:Ze(o),most:Ze(r)},c=s?n("Away until {when}",{when:Jo(s)}):n("Going away?");return()=>l`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${n("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${s?n("After this one you have {left} left, of at most {most}.",i):n("You have {left} left, of at most {most}.",i)}
        ${$("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(Nt/a))}
        <progress value=${o/r}></progress>
      </label>
      ${Yl(t)}
    </section>
  `}function Yl({away_until:e,bank_seconds:t}){if(e){let r=()=>y("DELETE /v1/me/vacation",{});return l`<div class="actions">
      ${gt(n("I am back"),r,{kind:"primary"})}
    </div>`}if(t<wi)return l`<p class="note">
      ${n("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let s=St(r=>y("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),o=nr(n("Time away"),"seconds",{units:[Nt,Sn],min:wi,max:t,optional:!0,hint:n("Leave it empty to use all that you have. Coming back early returns the rest.")});return it(o,n("Start vacation"),s)}var ki=[["account",n("Account"),di],["notifications",n("Notifications"),pi],["vacation",n("Vacation"),$i],["tokens",n("Tokens"),gi]];async function fo({params:{section:e="account"},signal:t}){let[,s,o]=ki.find(([i])=>i===e)??[];if(!s||!o)return Et(404);if(!L())return Et(401);let r=await o(t),a=ki.map(([i,c])=>l`<a href="/settings/${i}" aria-current=${i===e?"page":h}
        >${c}</a
      >`);return{title:s,view:()=>l`
      <div class="narrow stack">
        <h1>${n("Settings")}</h1>
        <nav class="tabs" aria-label=${n("Settings")}>
          ${a}<a href="/groups">${n("Groups")}</a>
        </nav>
        ${r()}
      </div>
    `}}async function vi({signal:e}){let[t,s,o]=await Promise.all([G(),qe("GET /v1/games",{visibility:"public",status:"open",limit:50}),qe("GET /v1/games",{visibility:"public",status:"running",limit:10})]);Ut(e);let r=n("Nobody is waiting. Open a table, and others can join it.");return{title:n("Tables"),view:()=>l`
      <header class="heading">
        <h1>${n("Tables")}</h1>
        <a class="button primary" href="/new?public">${I("plus")}${n("Open a table")}</a>
      </header>
      ${Ie(s.items.filter(Qe),t,r)} ${Ke(s)}
      <h2>${n("Games to watch")}</h2>
      ${Ie(o.items,t,n("No public game is being played now."))}
      ${Ke(o)}
    `}}var Dl=300,yn=class{constructor(t){this.live=t,this.memory=`chat.${L()?.id}.${t.game.id}`,this.readThrough=Number(ut(this.memory))}get unread(){let{messages:t,game:s}=this.live;return t.filter(({id:o,seat:r})=>+o>this.readThrough&&r!==s.you).length}view(){let{messages:t,drafts:s}=this.live,o=Number(t.at(-1)?.id??0);o>this.readThrough&&dt(this.memory,this.readThrough=o);let r=({target:i})=>s.set("chat",i.value||void 0),a=l`<input
      name="text"
      aria-label=${n("Message")}
      placeholder=${n("Say something")}
      .value=${hs(s.get("chat")??"")}
      @input=${r}
      autocomplete="off"
      enterkeyhint="send"
      maxlength="1000"
      required
    />`;return l`
      <div class="feed" role="log" aria-label=${n("Messages")} tabindex="0">
        <div>
          ${t.length?ht(t.slice(-Dl),({id:i})=>i,i=>Wl(i,this.live.game.you)):l`<p class="faint">${n("Only the players see what is said here.")}</p>`}
        </div>
      </div>
      ${it(a,n("Say"),i=>this.#t(i),{kind:"inline"})}
    `}async#t(t){let s=t.text("text");s&&await y("POST /v1/games/{game_id}/messages",this.live.where,{text:s}),this.live.drafts.get("chat")===t.exact("text")&&this.live.drafts.set("chat",void 0),this.live.fetchMessages()}},Wl=({seat:e,username:t,text:s,at:o},r)=>l`
  <div class="message">
    ${yt(e)}
    <p>
      <b><bdi>${e===r?n("You"):Ts(t)}</bdi></b>
      <small aria-live="off">${be(o)}</small>
    </p>
    <p class="said" dir="auto" .textContent=${s}></p>
  </div>
`;var go="drafts.",jl=60*Nt*1e3,wn=class{#t;#e;constructor(t){this.#t=`${go}${L()?.id}.${t}`;for(let s of ds(go).map(o=>go+o))Date.now()-ut(s)?.at>jl&&dt(s,null);this.#e=ut(this.#t)?.values??{}}get(t){return this.#e[t]}set(t,s){this.#e[t]=s;let o={...ut(this.#t)?.values,[t]:s},r=Object.values(o).every(a=>a===void 0);dt(this.#t,r?null:{at:Date.now(),values:o})}};var bi=300,Hl=["game_unsealed","organiser_ruled","seat_moved"],$n=class e extends Ge{#t=[];#e=new Set;static async open(t,s){let o=new e(t,[],s,new wn(t.id));return[o.events]=await Promise.all([_i(t.id,t.last_event_seq),o.isPlaying&&o.#o(),o.hasCompany&&o.fetchMessages(),o.#r()]),o.#i(),H.whenToldOf(t.id,o.#s,s),o.#n(Rs(t.id)).catch(kn),o}get messages(){return this.#t.filter(({id:t})=>!this.#e.has(t))}async sendTurn(t){this.isSending||(Ns(this.game.id),await this.#n(Or(this.game.id,{version:this.game.version,actions:t})))}async setPlan(t){this.plan=await y("PUT /v1/games/{game_id}/plan",this.where,{steps:t}),this.refresh()}refresh=this.#a(async()=>{this.accept(await y("GET /v1/games/{game_id}",this.where)),this.plan.status!=="none"&&await this.#s(),await this.#r()});#s=this.#a(async()=>{this.isPlaying&&await this.#o()});fetchMessages=this.#a(async()=>{let t={...this.where,after:this.#t.at(-1)?.id};this.#t.push(...await U("GET /v1/games/{game_id}/messages",t,1e3))});async#n(t){if(t){this.isSending=!0;try{this.accept(await t)}catch(s){throw s instanceof J&&await this.refresh(),s}finally{this.isSending=!1,E()}}}async#o(){this.plan=await y("GET /v1/games/{game_id}/plan",this.where)}async#r(){let{status:t,state:s,version:o,sealed:r}=this.game;if(this.secrets||!s||t==="running"||r)return;let a={...this.where,version:o};this.secrets=(await y("GET /v1/games/{game_id}/versions/{version}",a)).secrets}#i(){Ro({connect:(s,o)=>ys("GET /v1/games/{game_id}/stream",{...this.where,after:s},o),onItem:s=>{if(s.type==="game_restored")return ft();if(s.type==="seat_moved"&&s.seat===this.game.you)return ft();this.events.push(s);for(let r of this.listeners)r(s);s.type==="message_sent"&&this.mySeat&&this.fetchMessages(),s.type==="message_removed"&&this.#e.add(s.data.message_id);let o=s.seq>this.game.last_event_seq||s.afterwards?.status!=="running";(s.afterwards&&o||Hl.includes(s.type))&&this.refresh(),E()},onResume:()=>Promise.all([this.refresh(),this.#s()]),onRefusal:ft},String(this.game.last_event_seq),this.signal)}#a(t){return It(()=>pt(t,this.signal).then(E,kn))}};async function _i(e,t){let s=String(Math.max(0,t-bi)),o={game_id:e,after:s,limit:bi},{items:r}=await y("GET /v1/games/{game_id}/events",o),a=r.filter(({seq:c})=>c<=t),[i]=a;return i?.type!=="game_restored"?a:[...await _i(e,i.data.last_seq),...a]}function kn(e){if(!(e instanceof J||e instanceof DOMException))throw e}var Gl=100,xi=({story:e,lines:t})=>l`
  <div class="feed" role="group" aria-label=${n("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-Gl).map(s=>{let{seat:o,text:r,isUndone:a}=s;return l`<li
          class="${o===null?"milestone":""} ${t.includes(s)?"new":""}"
        >
          ${o===null?h:yt(o)}
          ${a?l`<s>${r}</s> <small>${n("taken back")}</small>`:l`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var us=(e,t,s)=>l`<a class="button" href=${e}>${I(t)}${s}</a>`;function Ti(e,t,s){let{game:o}=e;return l`
    <div class="menu">
      <div class="actions">
        ${us(`/rules/${t.key}`,"book-open",n("Rules"))}
        ${us(`/learn/${t.key}`,"lightbulb",n("Learn to play"))}
        ${us(`/games/${o.id}/replay`,"history",n("Replay"))}
        ${o.ladder_id?us(`/ladders/${o.ladder_id}`,"trophy",n("Ladder")):h}
        ${o.tournament_id?us(`/tournaments/${o.tournament_id}`,"trophy",n("Tournament")):h}
        ${e.isPlaying?[sa(e,s),ql(e,s)]:h}
      </div>
      <ul class="plain">
        ${o.seats.map(r=>{let a=at(o,r.seat),i=r.time_outs?$("{count} time-out","{count} time-outs",r.time_outs):"";return l`<li>
            ${r.username?l`<a href=${fs(r.username)}>${a}</a>`:a}
            <small>${ee(r)??i}</small>
          </li>`})}
      </ul>
      ${yo(o,t)}
    </div>
  `}var yo=(e,t)=>cr([[n("Clock"),zo(e.clock)],[n("If it runs out"),Ul(e.time_outs_to_forfeit)],[n("Take-backs"),e.allows_take_backs?n("Allowed, unless something hidden has been seen since"):n("Not allowed")],[n("Who can watch"),Fl(e)],...Vo(t,e.options),...e.seeded?[[n("Deal"),n("May be known: chosen, or restored from a backup")]]:[]]);function Fl({sealed:e,visibility:t}){return e?n("Only the players, until the round ends"):t==="public"?n("Anyone"):n("Only the players")}var Ul=e=>$("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function ql(e,t){let s={title:n("Resign this game?"),text:e.game.seats.length>2?n("You will rank below everyone who stays. If others play on, a bot takes your seat."):n("The game ends, and you lose it."),yes:n("Resign")},o=async()=>{e.accept(await y("POST /v1/games/{game_id}/resign",e.where)),t()};return x(n("Resign"),()=>wt(s,o),{icon:"flag"})}var wo=({tournament_id:e,cancel_reason:t})=>!!e||t==="reseated";async function Oi(e){let t={},s=It(async()=>{let{game:r}=e;r.status==="running"||!wo(r)||!e.mySeat||(H.whenAnyComes(o,e.signal),t=await(r.tournament_id?Vl(r.tournament_id,r):Kl(r)),E())}),o=()=>{pt(s,e.signal).catch(()=>{})};return e.listeners.push(({type:r})=>{(r==="game_finished"||r==="game_cancelled")&&e.refresh().then(o)}),await s(),{view(){let{game:r}=e,{note:a,gameId:i}=t,c=r.cancel_reason==="reseated",m=l`<a class="button primary" href="/games/${i}"
        >${c?n("The new game"):n("Next game")}</a
      >`,u=l`<a class="button ${i?"":"primary"}" href=${Ht(r)}
        >${r.tournament_id?n("Tournament"):n("Ladder")}</a
      >`;return l`
        ${a?l`<p class="note" role="status">${a}</p>`:h}
        ${Q(i,l`<div class="actions">${i?m:h}${u}</div>`)}
      `}}}async function Vl(e,t){let{your_game_id:s,you:o,status:r}=await y("GET /v1/tournaments/{tournament_id}",{tournament_id:e});return s&&s!==t.id?{gameId:s}:r==="finished"?{note:n("The tournament has finished.")}:r!=="running"?{}:o?.status==="active"?{note:n("Any next game will show here.")}:{note:n("You are no longer in the tournament.")}}async function Kl(e){let t={ladder_id:e.ladder_id??"",mine:!0,status:"running"},s=({account_id:a})=>e.seats.some(i=>i.account_id===a),{items:o}=await y("GET /v1/games",t);return{gameId:o.find(a=>a.created_at>e.created_at&&a.seats.every(s))?.id}}var[Zl,Jl]=["(min-width: 900px) and (min-height: 600px)","Escape"],$o=()=>matchMedia(Zl).matches,vn=class{#t=null;constructor(t,s){this.usual=t,s.addEventListener("abort",()=>ge(this.close))}open(t){this.#t=t,$o()||Ve(this.close),E()}isOpen(t){return this.#t===t}close=()=>{this.#t=null,ge(this.close),E()};tab(t){let s=this.#e===t,o=s?0:t.unread?.()??0,r=o?$("{panel}, {count} unread","{panel}, {count} unread",o,{panel:t.name}):t.name,a=()=>this.isOpen(t)?this.close():this.open(t);return l`<span class="tab">
      ${K(t.icon,r,a,{pressed:s})}
      ${o?l`<span class="count" aria-hidden="true">${o}</span>`:h}
    </span>`}view(){let t=this.#e;if(!t)return h;let s=o=>o.key===Jl&&this.close();return l`
      <section class="panel" aria-label=${t.name} @keydown=${s}>
        <header>
          <h2>${t.name}</h2>
          ${K("x",n("Close"),this.close)}
        </header>
        ${t.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!$o()}get#e(){return this.#t??($o()?this.usual():null)}};async function Si(e){let t=null,s=e.game.rematch_id,o=It(async()=>{!s||!e.mySeat||(H.whenAnyComes(r,e.signal),t=await y("GET /v1/games/{game_id}",{game_id:s}),E())}),r=()=>{pt(o,e.signal).catch(()=>{})};e.listeners.push(u=>{u.type==="rematch_offered"&&(s=u.data.game_id,r())}),await o();let a=u=>()=>u().finally(o),i=u=>rt(`/games/${u.id}`),c=x(n("Rematch"),a(()=>y("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function m(u){let d=l`<a class="button primary" href="/games/${u.id}"
      >${n("Go to the rematch")}</a
    >`,p=a(()=>Ps(u));if(u.status==="cancelled")return[n("The rematch is off. {reason}.",{reason:As(u)}),c];if(u.status==="finished")return[n("The rematch has been played."),d];if(u.status==="running")return[n("The rematch has started."),d];if(!Te(u))return[n("The rematch waits for {names}.",{names:F(Is(u))}),d,x(ze(u)?n("Call it off"):n("Decline"),p)];let f=u.seats.find(k=>k.account_id===u.creator_id)?.username??"",w=a(()=>Es(u).then(i));return[`${n("{name} offers a rematch.",{name:f})} ${Ms(u)}`,x(n("Accept"),w,{kind:"primary"}),x(n("Decline"),p)]}return{view(){if(!e.mySeat||e.game.status==="running"||s&&!t)return h;let[u,...d]=t?m(t):["",c];return l`
        ${u?l`<p class="note" role="status">${u}</p>`:h}
        ${Q(u,l`<div class="actions">${d}</div>`)}
      `}}}function Ai(e,t){let s=e.annulled?null:e.result,o=e.you!==null&&s&&In(e)[e.you]===1,r=e.result?n("The game counts for nothing."):n("The game has no result.");return l`
    <section class="ending ${o?"won":""}" aria-label=${n("Result")}>
      <h2 role="status">${o?I("trophy"):h}${Ss(e)}</h2>
      ${e.sealed?l`<p class="faint">${n("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</p>`:h}
      ${s?zl(e,s,t):l`<p>${r} ${sr(e)}</p>`}
    </section>
  `}function zl(e,{reason:t},s){let{correction:o}=e,r=In(e),a=s.resultColumns(e,e.state),i=e.seats.toSorted((c,m)=>r[c.seat]-r[m.seat]);return l`
    <p class="faint">${er(e,t)} ${s.resultNote?.(e,e.state)}</p>
    ${o?l`<p>${Zt("result_corrected",o.reason)}</p>`:h}
    <table>
      <thead>
        <tr>
          <th>${n("Place")}</th>
          <th>${n("Player")}</th>
          ${a.map(({heading:c})=>l`<th class="number">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${i.map(c=>l`<tr>
              <td>${xs(r[c.seat])}</td>
              <th scope="row">${at(e,c.seat)} <small>${ee(c)}</small></th>
              ${a.map(({cells:m})=>l`<td class="number">${m[c.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function bn(e){let t={title:e.title,key:e.options.map},[s,o]=await Promise.all([G(),Wo(e),Ys(t)]),[r,a]=[s.find(({key:i})=>i===e.title),Xt[e.title]];if(r&&a)return{title:r,client:a,map:o};throw new J({status:400,detail:n("This game has no board here. Try reloading the page.")})}async function ko(e){if(L()?.guest??!0)return;let{last_notification_id:t}=await y("GET /v1/me/overview",{}),s=String(Math.max(0,Number(t)-fe)),{items:o}=await y("GET /v1/me/notifications",{after:s,limit:fe});return o.findLast(({type:r,game_id:a})=>r==="player_substituted"&&a===e)}var Ii=({text:e})=>n("The organiser has given your seat to a substitute. Reason: {reason}",{reason:e??""}),Mi=(e,t="")=>l`<a class="button ${t}" href=${Ht(e)}
    >${e.tournament_id?n("Tournament"):n("Ladder")}</a
  >`,Ei=e=>l`
  <div class="note compact">
    <span role="alert">${Ii(e)}</span>${Mi(e,"small")}
  </div>
`,Pi=e=>vs(n("You no longer have this seat"),`${n("Only its players can open this game until the round ends.")} ${Ii(e)}`,Mi(e,"primary"));async function Li({params:{code:e},signal:t}){let[s,o]=await Promise.all([y("GET /v1/join/{code}",{code:e}).catch(Ql),G(),$e()]);if(!s)return vs(n("This link is no longer open"),n("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."));let r=o.find(({key:c})=>c===s.title),a=()=>rt(`/games/${s.id}`,{replace:!0});(s.you!==null||Te(s))&&!t.aborted&&a(),s.status==="open"&&Ut(t);let i=async()=>{await Ct(),await y("POST /v1/join/{code}",{code:e}).catch(Xl),await a()};return{title:n("An invitation"),view:()=>Ni(s,r,i)}}function Ql(e){if(e instanceof J&&e.status===404)return null;throw e}async function Xl(e){throw await ft(),e}function Ci({game:e,mySeat:t},s,o){if(e.status!=="open"||!t)return Ni(e,s,async()=>{await Ct(),await Es(e),await rt(location.pathname)});let r={date:X(e.expires_at??""),names:F(Is(e))},a=Qe(e)||Te(e)?n("The game starts when every seat is taken. The table is open until {date}.",r):n("Waiting for {names} to accept. The table is open until {date}.",r),i=l`<section class="card talk">
    <h2>${n("Chat")}</h2>
    ${o.view()}
  </section>`;return me(e,s,a,tm(e),i)}function Ni(e,t,s){let o=l`<a class="button" href="/new?title=${t.key}">${n("Start another")}</a>`;if(gr(e)){let i=n("This table closed before its game began. {reason}.",{reason:As(e)});return me(e,t,i,Fe(o))}if(e.status!=="open"){let i=e.status==="running"?n("Every seat was taken, and the game has started."):n("This table's game is over."),c=l`<a class="button primary" href="/games/${e.id}">${n("See the game")}</a>`;return me(e,t,i,Fe(c,o))}let r=l`<p class="faint">${Ms(e)}</p>`;if(Te(e)){let i=x(n("Decline"),()=>Ri(e)),c=Fe(x(n("Accept"),s,{kind:"primary"}),i);return me(e,t,n("A seat is kept for you."),[r,c])}if(!Qe(e))return me(e,t,n("Every seat is taken, or kept for someone."),Fe(o));if(Lt())return me(e,t,n("This table has room for you."),ke());let a=bt("You will play as a guest. Or <link>sign in</link> first.",{link:i=>l`<a href=${Ft("/sign-in")}>${i}</a>`});return me(e,t,n("This table has room for you."),[r,Fe(x(n("Take a seat"),s,{kind:"primary"})),L()?h:l`<p class="faint">${a}</p>`])}var Ri=e=>Ps(e).then(()=>rt("/"));function tm(e){let t=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,s=ze(e)?{title:n("Call off this table?"),text:n("It closes for everyone, and its link and invitations stop working."),yes:n("Call off")}:{title:n("Leave this table?"),text:t?n("Someone else can then take your seat."):n("If everyone here was invited by name, the table closes for all of them."),yes:n("Leave")},o=()=>navigator.share({url:t??""}).catch(()=>{}),r=ze(e)?n("Call off the table"):n("Leave");return l`
    ${t?l`<h2>${n("Invite with this link")}</h2>
            ${rr(n("Invitation link"),t)}`:h}
    ${Fe(t&&"share"in navigator?x(n("Share"),o,{kind:"primary"}):h,x(r,()=>wt(s,()=>Ri(e))))}
  `}var Fe=(...e)=>l`<div class="actions">${e}</div>`;function em(e,{status:t}){return t==="declined"?n("Declined"):e.status!=="open"||t==="open"?"":t==="invited"?n("Invited"):n("Ready")}var me=(e,t,s,o,r)=>l`
  <div class="narrow stack">
    <header>
      <h1>${t.name}</h1>
      <p class="faint" role="status">${s}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${n("Seats")}>
        ${e.seats.map(a=>l`<li>${at(e,a.seat)}<small>${em(e,a)}</small></li>`)}
      </ul>
      ${o}
    </section>
    ${r}
    <section class="card">
      <h2>${n("At this table")}</h2>
      ${yo(e,t)}
      <a href="/rules/${t.key}">${n("Read the rules")}</a>
      <a href="/learn/${t.key}">${n("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var Bi=(e,t)=>[sm(e),nm(e),om(e),rm(e,t)],Yi=({events:e})=>e.filter(t=>t.type==="organiser_ruled");function sm(e){if(!e.game.clocks_paused||e.game.status!=="running")return h;let t=Yi(e).findLast(({data:s})=>s.ruling==="clocks_paused")?.data.reason;return l`<div class="note compact">
    <span role="status"
      >${n("The clocks are paused, but you can play on.")}
      ${t?n("Reason: {reason}",{reason:t}):""}</span
    >
  </div>`}function nm(e){let{game:t,mySeat:s,drafts:o}=e,r=Yi(e).at(-1);if(!r||!s)return h;let{ruling:a,reason:i}=r.data,c=a==="clocks_paused"||a==="result_corrected",m=t.status==="running"?s.last_turn_seq:0;return c||r.seq<=Math.max(m,o.get("ruling-seen")??0)?h:vo(Zt(a,i),()=>o.set("ruling-seen",r.seq),"")}var vo=(e,t,s="warning")=>l`
  <div class="note compact ${s}">
    <span role="alert">${e}</span>${K("x",n("Dismiss"),t)}
  </div>
`;function om({game:e}){let t=Sr(e.id);return t?vo(t,()=>Ns(e.id)):h}function rm({game:e,isPlaying:t,drafts:s},{lines:o}){let r=o.filter(({seq:m,events:u})=>u[0].type==="timed_out"&&m>(s.get("time-out-seen")??0)),a=(r.find(m=>m.seat===e.you)??r.at(-1))?.seat??-1;if(!t||e.seats[a]?.status!=="playing")return h;let i=e.time_outs_to_forfeit-e.seats[a].time_outs,c=a===e.you?$("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):$("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:N(e,a)});return vo(c,()=>s.set("time-out-seen",r[r.length-1].seq))}async function Di(e){try{return await am(e)}catch(t){let o=t instanceof J&&t.status===404&&await ko(e.params.id);if(!o)throw t;return Pi(o)}}async function am({params:e,signal:t}){let[s]=await Promise.all([y("GET /v1/games/{game_id}",{game_id:e.id}),G()]),[{title:o,client:r,map:a},i]=await Promise.all([bn(s),$n.open(s,t)]),c=!i.mySeat&&i.events.some(({type:M})=>M==="seat_moved"),[m,u,d]=await Promise.all([Si(i),Oi(i),c&&ko(s.id)]),p=r.play(i,a),[f,w]=[new yn(i),new Re(i,r,a)],k={name:n("Chat"),icon:"message-circle",view:()=>f.view(),unread:()=>f.unread},g={name:n("Moves"),icon:"history",view:()=>xi(w)},T={name:n("Game menu"),icon:"ellipsis-vertical",view:()=>Ti(i,o,O.close)},O=new vn(()=>i.hasCompany?k:g,t);i.listeners.push(({type:M})=>{["game_finished","game_cancelled"].includes(M)&&(O.isOpen(T)&&O.close(),O.hidesTheBoard&&V(n("The game is over.")))});let Y=()=>l`
    ${Ai(i.game,r)} ${p.dock()}
    <div class="actions closing">
      ${wo(i.game)?u.view():m.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result&&!i.game.sealed?n("Review"):n("Replay")}</a
      >
    </div>
  `;function b(){let{game:M}=i,j=[i.hasCompany?O.tab(k):h,O.tab(g),O.tab(T)];return l`
      <div class="table ${M.status==="running"?"":"over"}">
        ${Ce(...im(M),qt(o),bs(o,M),[cm(M),j])}
        <div class="banners">
          ${d?Ei(d):h} ${ea(i)}
          ${Bi(i,w)}
        </div>
        ${O.view()} ${Ne(M,M.state,M.waiting_on,r)}
        ${w.view(()=>O.open(g))} ${ps(()=>Le(p.scene(w.news)))}
        <section class="dock" aria-label=${n("Your move")}>
          ${M.status==="running"?p.dock():Y()}
        </section>
        ${p.overlay?.()}
      </div>
    `}return{title:o.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:M,game_id:j,tournament_id:v}){return M==="round_started"?i.game.status!=="running"&&i.mySeat!==null&&v===i.game.tournament_id:M!=="invited"?!1:(await i.refresh(),j===i.game.rematch_id)},view:()=>i.game.state?b():Ci(i,o,f)}}var im=({tournament_id:e})=>e?[`/tournaments/${e}`,n("Back to the tournament")]:["/",n("My games")];function cm(e){let t=Zn(e);if(!t.length)return h;let s=$("{count} other game waits for you","{count} other games wait for you",t.length);return l`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${t[0].id}"
      aria-label=${s}
      title=${s}
    >
      ${I("layers")}
    </a>
    <span class="count" aria-hidden="true">${t.length}</span>
  </span>`}var lm=700,mm=(e,t)=>W(Math.round(100*e)-Math.round(100*(e-t)),1,99)/100,_n=class{#t=null;constructor(t,s,o,r){this.game=t,this.signal=s,this.show=o,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(t){return this.#e.flatMap(({seat:s,costliest:o})=>o.map(r=>({...r,seat:s}))).find(s=>s.version===t)}verdict(t){let s=this.turnAt(t);if(!s)return h;let{seat:o,played:r,better:a,win_chance:i,cost:c,trust:m}=s,u={high:n("Better"),medium:n("Probably better"),low:n("Perhaps better")}[m],d=(p,f,w,k)=>l`
      <p class=${p}>
        <b>${f}</b> <span>${this.inWords(w)}</span>
        <small>${n("{chance} to win",{chance:_s(k)})}</small>
      </p>
    `;return l`<div class="verdict" role="status">
      ${at(this.game,o)} ${d("played",n("Played"),r,i-c)}
      ${d("better",u??n("Better"),a,i)}
    </div>`}view(t){let s=this.#t;if(this.game.status!=="finished")return h;if(this.game.sealed)return l`<small
        >${n("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</small
      >`;if(!s){let o=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return x(n("Review with the coach"),o,{icon:"lightbulb"})}return s.status!=="ready"?l`<label class="waiting">
        ${n("The coach is going over the game…")} <progress value=${s.progress}></progress>
        <small
          >${n("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:l`<section class="review" aria-label=${n("The costliest turns")}>
      <small>${n("The turns that lost most of the chance to win:")}</small>
      ${this.#e.map(o=>this.#s(o,t))}
    </section>`}async ask(){let t={game_id:this.game.id};for(await Ct(),this.#t=await y("POST /v1/games/{game_id}/review",t);this.#t.status==="pending";){E(),await Mt(lm),this.signal.throwIfAborted();let s=()=>y("GET /v1/games/{game_id}/review",t);this.#t=await pt(s,this.signal)}if(this.#t.status==="ready")return E();throw this.#t=null,new J({status:500,detail:n("The coach could not finish. Ask again.")})}get#e(){let t=({seat:s})=>+(s===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((s,o)=>t(o)-t(s))}#s({seat:t,costliest:s},o){let r=s.map(({version:a,cost:i,win_chance:c})=>x(n("Turn {number}: −{loss}",{number:a,loss:Ko(mm(c,i))}),()=>this.show(a),{kind:"small",pressed:a===o}));return l`<div class="actions">
      ${at(this.game,t)}
      ${r.length?r:l`<small>${n("The coach found nothing to improve.")}</small>`}
    </div>`}};var um=900,dm=400;async function Wi({params:e,query:t,signal:s}){let o={game_id:e.id},r=await y("GET /v1/games/{game_id}",o),a=W(Math.trunc(Number(t.get("turn")))||1,1,r.version),i=P=>y("GET /v1/games/{game_id}/versions/{version}",{...o,version:P}),[{title:c,client:m,map:u},d,p]=await Promise.all([bn(r),U("GET /v1/games/{game_id}/events",o,1e3),i(a)]),f=new Map([[a,p]]),w=Gs(r,d,m,u),[k,g]=[a,p],T=null,O=It(async()=>{let P=k;g=f.get(P)??await pt(()=>i(P),s),f.set(P,g),E()}),Y=It(async()=>{let P=`?turn=${k}${v.isAskedFor?"&review":""}`;s.aborted||history.replaceState(history.state,"",P),await Mt(dm)});function b(P){return k=W(P,1,r.version),Y(),E(),O().catch(At=>s.aborted||Promise.reject(At))}function M(P){T=null,b(P)}async function j(){let P=T={};for(k===r.version&&(k=0);T===P&&k<r.version&&!s.aborted;)await b(k+1),await Mt(um);T===P&&(T=null),E()}let v=new _n(r,s,M,P=>m.turnInWords(u,P));t.has("review")&&L()&&!r.sealed&&v.ask().catch(kn);let C=()=>l`
    <div class="actions transport">
      ${K("chevron-left",n("Previous turn"),()=>M(k-1),{repeats:!0})}
      ${T?K("pause",ot("replay","Pause"),()=>M(k)):K("play",ot("replay","Play"),()=>{j()})}
      ${K("chevron-right",n("Next turn"),()=>M(k+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${n("Turn")}
        min="1"
        max=${r.version}
        .value=${hs(String(k))}
        @input=${({target:P})=>M(+P.value)}
      />
      <small>${n("{number} of {total}",{number:k,total:r.version})}</small>
    </div>
  `;function _(P){let At=d.filter(Z=>["resigned","forfeited"].includes(Z.type)&&Z.version>P),nt=r.seats.map(Z=>At.some(te=>te.seat===Z.seat)?{...Z,status:"playing"}:Z);return{...r,seats:nt}}function D(){let{state:P,secrets:At,version:nt,waiting_on:Z}=g,te=v.turnAt(nt),_o=te?[]:w.filter(ue=>ue.events[0].version===nt),Ui=_o.flatMap(ue=>ue.events.map(Tn=>({event:Tn,delay:0}))),xo={game:r,state:P,secrets:At,news:Ui,verdict:te},qi=l`<p class="caption" aria-live=${T?"off":"polite"}>
      ${_o.map(({text:ue,isUndone:Tn})=>Tn?n("{turn} It was taken back later.",{turn:ue}):ue).join(" ")}
    </p>`;return l`
      <div class="table replay">
        ${Ce(`/games/${r.id}`,n("Back to the game"),qt(c),bs(c,r),null)}
        ${Ne(_(nt),P,Z,m)}
        ${ps(()=>Le(m.scene(u,xo)))}
        <section class="dock" aria-label=${n("Replay")}>
          ${te?v.verdict(nt):qi}
          <div class="more">${v.view(nt)} ${m.details(u,xo)}</div>
          ${C()}
        </section>
      </div>
    `}return{title:n("Replay of {title}",{title:c.name}),fullScreen:!0,view:D}}var ji={"/":Ka,"/new":ci,"/tables":vi,"/join/:code":Li,"/games/:id":Di,"/games/:id/replay":Wi,"/ladders":q("openLadders"),"/ladders/new":q("openNewLadder"),"/ladders/:id":q("openLadder"),"/ladders/:id/organise":q("openOrganising"),"/ladders/:id/members/:username":q("openMember"),"/tournaments":q("openTournaments"),"/tournaments/new":q("openNewTournament"),"/tournaments/:id":q("openTournament"),"/tournaments/:id/settings":q("openTournamentSettings"),"/tournaments/:id/organise":q("openTournamentOrganising"),"/invitation/:code":q("openInvitationLink"),"/groups":q("openGroups"),"/groups/:id":q("openGroup"),"/imports/:id":q("openImport"),"/players/:username":li,"/inbox":ii,"/settings":fo,"/settings/:section":fo,"/admin":q("openAdmin"),"/admin/:section":q("openAdmin"),"/admin/:section/:item":q("openAdmin"),"/rules/:title":ui,"/learn/:title":Va,"/sign-in":hr,"/sign-up":pr,"/forgot-password":fr};var hm=$s("icons/icon.svg"),xn={"/ladders":n("Ladders"),"/tournaments":n("Tournaments")},bo=!1;de(()=>bo=!1);function Hi(){let{page:e,key:t,isLoading:s}=On(),o=H.gamesAwaitingMe().length,r=e?n("{page} · Trunkline",{page:e.title}):n("Trunkline");return document.title=o?`(${o}) ${r}`:r,l`
    ${e&&!e.fullScreen?fm(o):h}
    <div class="loading" ?hidden=${!s}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${e&&location.pathname in xn?gm():h}
      ${Q(t,e?.view())}
    </main>
    <div class="notices" role="status">
      ${No()?l`<p class="toast">${I("wifi-off")} ${n("Reconnecting…")}</p>`:h}
      ${To()&&!bo&&!e?.tellsOfSigningOut?pm():h}
      ${Yo()}
    </div>
  `}async function Gi(e){let t=Gt(e),s=t!==location.pathname&&await oi(e);s&&(await On().page?.tellsOf?.(e)||V(s,t))}function pm(){let e=()=>{bo=!0,E()};return l`<p class="toast">
    <span>${n("You have been signed out.")}</span>
    <a href=${Ft("/sign-in")}>${n("Sign in")}</a>
    <button aria-label=${n("Dismiss the message")} @click=${e}>${I("x")}</button>
  </p>`}function fm(e){return l`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${hm} alt="" width="32" height="32" />${n("Trunkline")}</a
      >
      <nav aria-label=${n("Main")}>
        ${Ue("/","house",n("Play"),e)} ${Ue("/tables","users",n("Tables"))}
        ${Ue("/ladders","trophy",n("Compete"))}
        ${L()?[Ue("/inbox","bell",n("Inbox"),H.unread),Ue("/settings","settings",n("Settings"))]:Ue("/sign-in","user",n("Sign in"))}
      </nav>
    </header>
  `}var gm=()=>l`
  <nav class="tabs" aria-label=${n("Ways to compete")}>
    ${Object.entries(xn).map(([e,t])=>l`<a href=${e} aria-current=${e===location.pathname?"page":h}>${t}</a>`)}
  </nav>
`;function Ue(e,t,s,o=0){let r=`/${location.pathname.split("/")[1]}`,a=r===e||r in xn&&e in xn;return l`
    <a href=${e} aria-current=${a?"page":h}>
      ${I(t)}<span>${s}</span>
      ${o?l`<span class="count">${o>99?"99+":o}</span>`:h}
    </a>
  `}var ym=1e3;Yn();Uo();So(Hi);var Fi=qo(ji);Bo(Gi);Tr();de(({here:e})=>e?E():ft());addEventListener("resize",E);setInterval(()=>document.hidden||Ao(),ym);Fi.then(()=>L()&&pe()).then(E,()=>{});Fi.then(wm).then(Fo).catch(()=>{});async function wm(){let e="/service-worker.js",{trustedTypes:t}=window,s=t?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(s?.createScriptURL("")??e)}
