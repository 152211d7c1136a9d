// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as yt,$a as we,$b as $n,Aa as Ds,Ab as _e,B as n,Ba as Hs,Bb as Ft,Bc as wr,C as Wt,Ca as ho,D as w,Da as Gs,Db as Ue,E as Tt,Ea as Fs,Eb as bt,Ec as $r,Fa as Us,Fc as br,G as dn,Ga as fo,Gb as er,Gc as kr,H as pn,Ha as Ot,Hb as or,Hc as vr,I as F,Ia as He,Ib as kt,J as bs,Ja as fe,Jb as Ut,Jc as _r,K as lo,Ka as Ge,Kb as nr,Kc as bn,L as mo,La as qs,Lc as xr,M as hn,Ma as ot,Mb as sr,Mc as Tr,N as ks,Na as jt,Nb as rr,O as fn,Oa as Dt,Ob as ar,P as vs,Pa as x,Pb as it,Q as at,Qa as ge,Qb as yn,Qc as Or,R as _s,Ra as K,Rc as Sr,S as xs,Sa as wt,Sc as kn,Ta as St,Tc as B,U as gt,Ua as Fe,Ub as wn,V as Ts,W as Os,Wa as Ht,Xa as ye,Xb as ir,Y as b,Ya as go,Z as Ss,Za as Ks,_ as N,_a as At,a as us,ab as It,ac as cr,b as ds,bb as Mt,bc as lr,c as ps,d as je,da as As,db as $e,dc as mr,e as Bt,ea as Is,eb as be,ec as ur,f as _t,fa as pe,fb as ke,fc as dr,g as te,ga as he,gb as $t,gc as pr,h as l,ha as U,hb as L,i as A,ia as Ms,ib as Vs,j as p,ja as I,jb as ee,k as hs,ka as q,kb as Zs,l as de,la as Es,lb as ve,lc as hr,m as z,ma as Ps,mb as nt,mc as fr,n as fs,na as Cs,nb as Gt,nc as bo,o as ft,oa as Ls,ob as yo,p as gs,pa as De,pb as zs,pc as gr,q as P,qa as J,qb as gn,qc as ko,ra as G,rb as Js,rc as qe,s as io,sa as uo,sb as wo,sc as vo,t as ys,ta as Ns,tb as Qs,tc as Ke,u as Yt,ua as Rs,ub as Xs,uc as _o,v as mt,va as Bs,vc as xo,w as co,wa as Ys,wb as ut,wc as To,x as ws,xa as Ws,xb as $o,xc as yr,y as xt,ya as js,yb as tr,yc as Oo,z as $s,za as po,zc as xe}from"./chunk.js";var R=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),S=({from:e,to:t},o=.5)=>({x:e.x+o*(t.x-e.x),y:e.y+o*(t.y-e.y)}),D=(e,t,o)=>Math.max(t,Math.min(o,e));function Ar(e,t){let{from:o,to:s}=t,r=(e.x-o.x)*(s.x-o.x)+(e.y-o.y)*(s.y-o.y);return R(e,S(t,D(r/(R(o,s)**2||1),.2,.8)))}function Et(e,t){let[o,s]=[void 0,1/0];for(let r of e){let a=t(r);a<s&&([o,s]=[r,a])}return o}function qt(e,t){let[o,s]=[e.map(({x:i})=>i),e.map(({y:i})=>i)],[r,a]=[Math.min(...o)-t,Math.min(...s)-t];return{x:r,y:a,width:Math.max(...o)+t-r,height:Math.max(...s)+t-a}}var st=e=>e.map(({from:t,to:o})=>`M${Y(t)}L${Y(o)}`).join(""),vn=e=>`M${e.map(Y).join("L")}`,Y=({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`,dt=(e,t)=>Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,Pt=({x:e,y:t},o,s)=>({x:e-o/2,y:t-s/2,width:o,height:s}),Kt=(e,t)=>t.filter(({x:o,y:s,width:r,height:a})=>e.x<o+r&&o<e.x+e.width&&e.y<s+a&&s<e.y+e.height).length;function oe(e,t){let[o,s]=[e.x+e.width/2,e.y+e.height/2],r=0;for(let{from:a,to:i,width:c}of t){let[u,m]=[(e.width+c)/2,(e.height+c)/2],[d,h]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+d/2-o)>u+Math.abs(d)/2||Math.abs(a.y+h/2-s)>m+Math.abs(h)/2)continue;Math.abs((o-a.x)*h-(s-a.y)*d)<=u*Math.abs(h)+m*Math.abs(d)&&r++}return r}var Ct=(e,t)=>e.map(({from:o,to:s})=>({from:o,to:s,width:t})),ne=e=>({from:e,to:e}),So=(e,{x:t,y:o,width:s,height:r})=>t>=e.x&&o>=e.y&&t+s<=e.x+e.width&&o+r<=e.y+e.height,Ve=(e,t,o=0)=>({...t,x:D(t.x,e.x+o,e.x+e.width-t.width-o),y:D(t.y,e.y+o,e.y+e.height-t.height-o)});var Fi={transamerica:["usa","europe"],"first-journey":["usa","europe"]},_n=new Map;async function Ao({title:e,key:t}){let o=`${e}-${t}`;if(!Fi[e]?.includes(t)||_n.has(o))return;let s=await ho(`scenery/${o}.json`);s&&_n.set(o,s)}function Ir({map:e,ground:t}){let o=_n.get(`${e.title}-${e.key}`);return o?A`<g transform="scale(${t.unit.x} ${t.unit.y})">
    <path class="shallows" d=${o.land} />
    <path class="land" d=${o.land} />
    <path class="borders" d=${o.borders} />
  </g>`:Ui(t.links)}function Ui(e){let t=e.map(({from:s,to:r})=>R(s,r)).sort((s,r)=>s-r),o=Math.max(.9*t[t.length>>1],60);return A`
    <path class="island-shallows" d=${st(e)} stroke-width=${o+16} />
    <path class="island" d=${st(e)} stroke-width=${o} />
  `}var xn=()=>us("theme")??"auto";function Mr(e){ds("theme",e),Tn()}function Tn(){document.documentElement.dataset.theme=xn()}var Io=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Er=3,Mo=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:t,y:o,width:s,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/s,a/r,Er/2);return{x:t+s/2,y:o+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(t){this.#t=t.scale>1.01*this.whole.scale?this.#e(t):null}toScreen(t,{x:o,y:s,scale:r}=this.shot){return{x:(t.x-o)*r+this.width/2,y:(t.y-s)*r+this.height/2}}toBoard(t){let{x:o,y:s,scale:r}=this.shot;return{x:(t.x-this.width/2)/r+o,y:(t.y-this.height/2)/r+s}}moved(t,o,s){let{x:r,y:a}=this.toBoard(t),i=D(s,this.whole.scale,Er);return{x:r-(o.x-this.width/2)/i,y:a-(o.y-this.height/2)/i,scale:i}}framing(t,o){let{x:s,y:r,width:a,height:i}=qt(t,70),c=Math.min(o,this.width/a,this.height/i);return{x:s+a/2,y:r+i/2,scale:c}}#e({x:t,y:o,scale:s}){let r=this.whole,a=Math.min(60,400*Math.max(0,s/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/s),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/s);return{x:D(t,r.x-i,r.x+i),y:D(o,r.y-c,r.y+c),scale:s}}};var Pr={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},Cr={PageDown:1,n:1,PageUp:-1,p:-1},Lr=(e,t)=>Et(e,o=>R(S(o),t));function Nr(e,t,o){if(e in Cr)return o.at((o.indexOf(t)+Cr[e])%o.length);if(!(e in Pr))return;let[s,r]=[Pr[e],S(t)];return Et(o,i=>{let{x:c,y:u}=S(i),m=(c-r.x)*s.x+(u-r.y)*s.y,d=Math.abs((c-r.x)*s.y-(u-r.y)*s.x);return m>1?m+2*d:1/0})??t}var qi=8;function Rr(e,t){let o=new Map,s=!1;function r({clientX:a,clientY:i}){let{left:c,top:u}=e.getBoundingClientRect();return{x:a-c,y:i-u}}e.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(e.setPointerCapture(a.pointerId),o.set(a.pointerId,r(a)),s=o.size>1)}),e.addEventListener("pointermove",a=>{let[i,c]=[o.get(a.pointerId),r(a)];if(!i||!(s||=R(i,c)>qi))return;let u=[...o].find(([d])=>d!==a.pointerId)?.[1];if(o.set(a.pointerId,c),!u)return t.move(i,c,1);let m=R(u,c)/(R(u,i)||1);t.move(S({from:i,to:u}),S({from:c,to:u}),m)}),e.addEventListener("pointerup",a=>{o.delete(a.pointerId)&&!s&&t.tap(r(a),a.pointerType==="touch")}),e.addEventListener("pointercancel",({pointerId:a})=>o.delete(a)),e.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),e.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);t.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var Ki=Array.from({length:16},(e,t)=>{let o=t*Math.PI/8;return{right:Math.sin(o),below:-Math.cos(o),cost:t%4?1.5:0}}),Vi={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},Zi=e=>.3*e+.04*e**2,Br=1e3,zi=.3,Yr=document.createElement("canvas").getContext("2d");function Wr(e,t,o){let{names:s,ground:r,cityRadius:a,keepClear:i,betterClear:c,openings:u=[]}=e,{scale:m}=t.shot,d=_=>On(_,a,m),h=({x:_,y:j})=>({x:_*m,y:j*m}),[g,y,$]=[i,c,u].map(_=>_.map(({from:j,to:E,width:vt})=>({from:h(j),to:h(E),width:vt*m}))),f=s.map(_=>Pt(h(_.at),1.5*d(_),1.5*d(_))),{width:T,height:O}=r.bounds,W=Pt(h(t.whole),Math.max(T*m,t.width),Math.max(O*m,t.height)),v=t.toScreen({x:0,y:0}),M={x:-v.x,y:-v.y,width:t.width,height:t.height},H=[],k=[{...o,x:o.x-v.x,y:o.y-v.y}],C=_=>2*Kt(_,k)+Kt(_,f)+oe(_,g);for(let _ of s.toSorted((j,E)=>+E.wanted-+j.wanted)){if(!_.wanted&&m<zi)continue;let j=D(14*m,_.wanted?11:r.leastNameSize,15),E=_.wanted&&So(M,Pt(h(_.at),0,0)),vt=Ji(_,h(_.at),d(_),j).map(V=>({...V,box:Ve(E?M:W,V.box,2)})),et=Et(vt,({box:V,cost:Xt})=>Xt+Br*C(V)+(_.wanted?12:4)*oe(V,y)+(_.wanted?12:Br)*oe(V,$));!et||!_.wanted&&C(et.box)+oe(et.box,$)||(H.push({name:_,box:et.box,size:j}),k.push(et.box))}return H}var On=({wanted:e},t,o)=>e?Math.max(1.4*t*o,8):t*o;function Ji({text:e,wanted:t},o,s,r){Yr.font=`700 ${r}px Figtree, sans-serif`;let a=t?3.5:1,[i,c]=[Yr.measureText(e).width+2*a,r+a];return Vi[t?"wanted":"plain"].flatMap(u=>Ki.map(({right:m,below:d,cost:h})=>{let g=s+1.5+u,y=o.x+m*g+D(1.5*m,-1,1)*i/2,$=o.y+d*g+D(3*d,-1,1)*c/2;return{box:Pt({x:y,y:$},i,c),cost:h+Zi(u)}}))}var Qi=12;function Dr(e,t,o,s){let{width:r,height:a}=t,i=t.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},u=e.map(({name:f,box:T,size:O})=>{let W={...T,x:T.x+i.x,y:T.y+i.y};return{name:f,size:O,box:W,city:t.toScreen(f.at)}}),m=u.filter(({name:f})=>f.wanted),d=m.filter(({city:f})=>So(c,Pt(f,0,0))),h=m.filter(f=>!d.includes(f)),g=[s];for(let f of d)g.push(f.box=Ve(c,f.box,2));for(let f of h){let T=f.box=Ve(c,f.box,Qi),O=Math.sign(a/2-T.y)||1;for(;Kt(T,g);)T.y+=O*(T.height+2);g.push(T)}let y=m.map(({box:f})=>f);return[u.filter(({name:f,box:T})=>!f.wanted&&!Kt(T,y)).map(f=>A`<g class="name">${Hr(f)}</g>`),d.map(f=>A`<g class="name wanted ${f.name.kind}">${Xi(f,On(f.name,o,t.shot.scale))}${jr(f)}</g>`),h.map(f=>A`<g class="name wanted away ${f.name.kind}">${tc(f)}${jr(f)}</g>`)]}var Hr=({name:e,box:t,size:o})=>A`<text x=${t.x+t.width/2} y=${t.y+t.height/2} font-size=${o}>${e.text}</text>`;function jr(e){let{x:t,y:o,width:s,height:r}=e.box;return A`<rect x=${t} y=${o} width=${s} height=${r} rx="4" />${Hr(e)}`}var Gr=({box:e,city:t})=>({x:D(t.x,e.x,e.x+e.width),y:D(t.y,e.y,e.y+e.height)});function Xi(e,t){let o={from:e.city,to:Gr(e)},s=S(o,Math.min(1,t/R(o.from,o.to)));return A`<path class="leader" d=${st([{...o,from:s}])} />`}function tc(e){let t=Gr(e),o=`translate(${Y(t)}) rotate(${dt(t,e.city)})`;return A`<path d="M-3 -6L10 0L-3 6Z" transform=${o} />`}var Te=(e,t,o)=>A`
  <g class="tag ${o}" transform="translate(${Y(e)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${o.includes("costly")?2:7.5} /><text>${t}</text></g>
  </g>
`;function Oe(e,{x:t,y:o},s){let r=`animation-delay: ${e}ms; transform-origin: ${t}px ${o}px`;return A`<g class="arriving" .style=${r}>${s}</g>`}var Eo=(e,t)=>A`
  <path class="verdict-mark better" d=${st(t)} />
  <path class="verdict-mark played" d=${st(e)} />
`,Po=(e,t)=>[...e.slice(-1).map(o=>({at:S(o),text:n("Played"),wanted:!0,kind:"played"})),...t.slice(-1).map(o=>({at:S(o),text:n("Better"),wanted:!0,kind:"better"}))],Fr=e=>A`
  <g class="beacon" transform="translate(${Y(e)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var Sn=40,Se=1.6,Ur=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function qr(e,{links:t,reach:o}){for(let s of[0,.25,.5,.75,1]){e.footroom=s*Sn;let{whole:r}=e,a=t.map(({from:c,to:u})=>({from:e.toScreen(c,r),to:e.toScreen(u,r),width:2*o*r.scale})),i=Ur.find(c=>!oe(An(c,e,1),a));if(i)return i}return Ur[0]}function An({isRight:e,isLow:t},o,s=o.isZoomed?3:1){let[r,a]=[s*Sn,Sn];return{x:e?o.width-r:0,y:t?o.height-a:0,width:r,height:a}}var Kr=({isRight:e,isLow:t},o,s)=>l`
  <div class="zoom ${e?"right":"left"} ${t?"low":"high"}">
    ${K("plus",n("Zoom in"),()=>s(Se),{repeats:!0})}
    ${o?[K("minus",n("Zoom out"),()=>s(1/Se),{repeats:!0}),K("maximize",n("Show the whole board"),()=>s(0))]:p}
  </div>
`;var In=24,ec=16,oc=220,Vr=["Enter"," "],Zr={"+":Se,"=":Se,"-":1/Se,0:0},Ae=e=>l`<game-board class="board" .scene=${e}></game-board>`,Lt=e=>document.querySelector("game-board")?.lookAt(e),Mn=class extends HTMLElement{#t=new Mo;#e=null;#o=null;#n={key:"",placed:[]};#s=0;#r=null;#c="";#a=!0;#u=new ResizeObserver(([{contentRect:t}])=>{Object.assign(this.#t,{width:t.width||1,height:t.height||1}),this.#r=null,this.#a||=!!this.#e.focus?.length,this.#i()});constructor(){super(),Rr(this,{move:(t,o,s)=>{cancelAnimationFrame(this.#s),this.#t.shot=this.#t.moved(t,o,this.#t.shot.scale*s),this.#i()},tap:(t,o)=>this.#p(t,o)})}#l=()=>{this.#n.key="",this.#i()};connectedCallback(){this.#u.observe(this),document.fonts.addEventListener("loadingdone",this.#l)}disconnectedCallback(){document.fonts.removeEventListener("loadingdone",this.#l),this.#u.disconnect()}set scene(t){(this.#e?.ground!==t.ground||this.#e.chapter!==t.chapter)&&(cancelAnimationFrame(this.#s),this.#a=!0,this.#r=null),this.#t.bounds=t.ground.bounds,this.#e=t;let{names:o,keepClear:s,betterClear:r,openings:a}=t;this.#c=JSON.stringify([o,s,r,a]),this.#i()}lookAt(t){let o=this.#t,s=({x:r,y:a})=>Math.min(r,a,o.width-r,o.height-a)>In;!o.isZoomed||t.every(r=>s(o.toScreen(r)))||this.#y(o.framing(t,o.shot.scale))}#d(){let[{focus:t=[],ground:o},s]=[this.#e,this.#t],r=t.length?s.framing(t,.75*o.fingerScale):s.whole;s.shot=r.scale>1.25*s.whole.scale?r:s.whole,this.#a=s.width===1}#i(){let[t,o]=[this.#e,this.#t],s=this.#r??=qr(o,t.ground);this.#a&&this.#d();let{scale:r}=o.shot,[a,i]=[o.toScreen({x:0,y:0}),An(s,o)],c=[a.x,a.y].map(y=>Math.round(y/ec)),u=[r,c,o.width,o.height,this.#c].join();u!==this.#n.key&&(this.#n={key:u,placed:Wr(t,o,i)});let m=this.#m(),d=`translate(${Y(a)}) scale(${r})`,h=m?n("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let g=l`
      ${Kr(s,o.isZoomed,y=>this.#w(y))}
      <svg
        class="view"
        tabindex="0"
        role=${m?"listbox":"img"}
        aria-label="${t.description} ${h}"
        aria-multiselectable=${m?"true":p}
        aria-activedescendant=${m?`target-${m.id}`:p}
        @keydown=${y=>this.#f(y)}
      >
        <g transform=${d} aria-hidden="true">
          ${de([t.ground],()=>Ir(t))} ${de([t],()=>t.drawing)}
        </g>
        <g aria-hidden="true">
          ${Dr(this.#n.placed,o,t.cityRadius,i)}
        </g>
        <g transform=${d} role="none">
          ${de([t],()=>this.#h())}
          <g aria-hidden="true">${t.beacon?Fr(t.beacon):null}</g>
          ${m?A`<path class="cursor" aria-hidden="true" d=${st([m])} />`:null}
        </g>
      </svg>
    `;hs(g,this)}#h(){return ft(this.#e.targets,({id:t})=>t,t=>A`<circle
        class="target" role="option" id="target-${t.id}"
        aria-label=${t.label} aria-selected=${t.chosen}
        cx=${S(t).x} cy=${S(t).y} r="9"
        @click=${({detail:o})=>o||this.#g(t)}
      />`)}#m(){let{targets:t,names:o}=this.#e,s=o.find(({wanted:r})=>r)?.at??this.#t.shot;return Lr(t,this.#o??s)}#p(t,o){let[s,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:u}]=[s.toBoard(t),s.shot],m=Math.max(In/u,16),d=Et(r,h=>{let g=Ar(c,h);return g<m?g:1/0});this.#g(d,d?void 0:this.#$(t)),o&&d&&!i&&u<.75*a.fingerScale&&this.#y(s.moved(t,t,a.fingerScale))}#f(t){if(t.ctrlKey||t.metaKey||t.altKey||t.repeat&&Vr.includes(t.key))return;let o=this.#m(),s=o&&Nr(t.key,o,this.#e.targets);if(s)this.#o=S(s),this.#i(),this.lookAt([this.#o]);else if(o&&Vr.includes(t.key))this.#g(o);else if(t.key in Zr)this.#w(Zr[t.key]);else return;t.preventDefault()}#$(t){let o=this.#t.toScreen({x:0,y:0}),s=Pt({x:t.x-o.x,y:t.y-o.y},1,1),r=({name:a,box:i})=>Kt(s,[i])||R(t,this.#t.toScreen(a.at))<In;return this.#n.placed.find(a=>a.name.wanted&&r(a))?.name.at}#g(t,o){t&&(this.#o=S(t)),this.#e.choose?.(t?.id??null,o),P()}#w(t){let o=this.#t,s={x:o.width/2,y:o.height/2},r=this.#o&&!o.isZoomed?o.toScreen(this.#o):s;this.#y(o.moved(r,s,o.shot.scale*t))}#y(t){let[o,s]=[this.#t.shot,performance.now()],r=()=>{let a=Io()?1:(performance.now()-s)/oc,i=1-(1-Math.min(1,a))**2,c=o.scale+i*(t.scale-o.scale);this.#t.shot={...S({from:o,to:t},i),scale:c},this.#i(),i<1&&(this.#s=requestAnimationFrame(r))};cancelAnimationFrame(this.#s),r()}};customElements.define("game-board",Mn);var En=(e,t)=>l`<div class="shelf">
    ${e.map(o=>nc(o,!t.some(s=>s.title===o.key)))}
  </div>`;function nc(e,t){let{key:o,name:s,description:r}=e,a=l`<a class="button ${t?"primary":""}" href="/learn/${o}"
    >${n("Learn to play")}</a
  >`,i=x(n("Play a bot"),()=>Ze(e),{kind:t?"":"primary",label:n("Play a bot at {title}",{title:Ht(e)})}),c=l`<a class="button quiet" href="/new?title=${o}">${n("Play friends")}</a>`;return l`
    <section class="card title-card" aria-label=${s}>
      ${be(o,"banner")}
      <h2>${s}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${a} ${It()?p:[i,c]}
        <a class="button quiet" href="/rules/${o}">${n("Rules")}</a>
      </div>
    </section>
  `}async function Ze({key:e},t="normal"){await Mt();let s=await b("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:t}],visibility:"private"});await ot(`/games/${s.id}`)}var Ie=(e,t,o,s,r)=>l`
  <header class="table-bar">
    <a class="button quiet square" href=${e} aria-label=${t}>${I("arrow-left")}</a>
    <h1>${o} <small>${s}</small></h1>
    ${r}
  </header>
`;var Me=(e,t,o,s)=>l`
  <ul class="players of-${e.seats.length}" aria-label=${n("Players")}>
    ${e.seats.map(r=>{let a=o.includes(r.seat);return l`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===e.you?"me":""}"
        >
          ${$t(r.seat)}
          <span class="who">
            <bdi>${Zs(L(e,r.seat,{hasBadge:!0}))}</bdi>
            ${a?l`<span class="unseen">${n("to play")}</span>`:p}
            ${sc(r)}
          </span>
          <span class="figures">${s.figures(e,t,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function sc(e){return ee(e)?l`${I("flag")}<span class="unseen">${ee(e)}</span>`:yo(e)?l`${I("tree-palm")}<span class="unseen">${n("on vacation")}</span>`:p}var rc={clocks_paused:n("The organiser paused the clocks."),clocks_resumed:n("The organiser resumed the clocks."),game_ended:n("The organiser ended the game."),player_forfeited:n("The organiser ruled that a player forfeits."),player_substituted:n("The organiser brought in a substitute."),result_corrected:n("The organiser corrected the result."),table_reseated:n("The organiser dealt the table again."),time_added:n("The organiser added time.")},Vt=(e,t)=>n("{ruling} Reason: {reason}",{ruling:rc[e]??n("The organiser made a ruling."),reason:t});function Co(e,t,o,s){let r=[],a;for(let i of t){let{seq:c,seat:u,version:m}=i;if(i.type==="turns_taken_back")for(let g of r)g.isUndone||=g.isTurn&&g.events[0].version>i.data.to_version;let d=ic(i,e),h=d?zr(L(e,u??0),d):cc(i,e)??o.milestone(s,i,e);h?r.push({seq:c,seat:d?u:null,text:h,events:[i]}):a?.seat===u&&a.events[0].version===m?a.events.push(i):u!==null&&r.push(a={seq:c,seat:u,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=o.deeds(s,i.events);c.length&&(i.text=zr(ac(e,i.events[0]),F(c)))}return r.filter(({text:i})=>i)}var Pn=e=>e.by==="player"&&!e.planned,zr=(e,t)=>Wt("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:e,deed:t});function ac(e,{seat:t,by:o,planned:s}){let r=L(e,t??0);if(s)return n("Your plan");let{username:a,status:i}=e.seats[t??0];return o==="timeout"||o==="bot"&&a&&i!=="playing"?t===e.you?n("A bot, playing for you,"):n("A bot, playing for {name},",{name:r}):r}function ic(e,t){let o=t.time_outs_to_forfeit;switch(e.type){case"timed_out":return n("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:o});case"resigned":return n("resigned");case"forfeited":return Js(t,e.seat??0)?n("forfeited on time"):n("forfeited by a ruling");case"seat_moved":return t.ladder_id||t.tournament_id?n("took over the seat"):void 0;case"cancel_offered":return n("offered to cancel the game");case"cancel_withdrawn":return n("withdrew the offer to cancel");case"cancel_declined":return n("declined to cancel the game");case"take_back_asked":return n("asked to take a turn back");case"take_back_agreed":return n("agreed to the take-back");case"take_back_withdrawn":return n("withdrew the take-back");case"take_back_declined":return n("declined the take-back");case"turns_taken_back":return n("took a turn back");default:return}}function cc(e,t){switch(e.type){case"game_started":return n("The game began.");case"game_restored":return n("The server was restored from a backup.");case"cancel_lapsed":return n("The offer to cancel lapsed.");case"take_back_lapsed":return n("The take-back lapsed.");case"organiser_ruled":return Vt(e.data.ruling,e.data.reason);case"game_unsealed":return n("The round has ended, so the game is open to all.");case"game_annulled":return n("The result was annulled.");case"game_finished":return n("The game is over. {outcome}.",{outcome:wo({...t,correction:null})});case"game_cancelled":return n("The game was cancelled.");default:return}}var lc=900,mc=38,uc=3e3,Ee=class{#t=new Map;#e={key:"",story:[]};constructor(t,o,s){this.shown=t,this.client=o,this.map=s}get story(){let{game:t,events:o}=this.shown,s=`${o.length} ${t.last_event_seq}`;if(s!==this.#e.key){let r=o.filter(({seq:a})=>a<=t.last_event_seq);this.#e={key:s,story:Co(t,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:t,events:o}=this.shown,s=this.story.filter(({isUndone:c})=>!c);if(!t)return s.slice(Math.max(0,s.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===t.seat&&Pn(c.events[0]),a=o.findLast(c=>c.seq===t.last_turn_seq&&Pn(c)),i=Math.max(a?.seq??0,s.findLast(r)?.seq??0);return s.filter(({seq:c})=>c>i)}get news(){let{lines:t}=this;return this.#o(t),t.flatMap(({seq:o,events:s})=>s.map(r=>({event:r,delay:this.#t.get(o)?.delay??0})))}view(t){let{lines:o}=this;this.#o(o);let s=o.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=s.at(-1)??this.story.findLast(a=>!a.isUndone&&!o.includes(a));return l`
      <button class="ticker" ?disabled=${!t} @click=${t}>
        <span class="unseen">${n("The latest move:")}</span>
        ${r?z(r.seq,l`<span class="line ${r.text.length>mc?"long":""}">
                  ${r.seat===null?p:$t(r.seat)}<span>${r.text}</span>
                </span>`):p}
        ${t&&s.length>1?l`<small>${w("+{count} more","+{count} more",s.length-1)}</small>`:p}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${o.map(({text:a})=>l`<span>${a} </span>`)}
      </p>
    `}#o(t){let o=t.filter(({seq:i})=>!this.#t.has(i)),s=Io()?0:Math.min(lc,uc/t.length),r=performance.now(),a=Math.max(r-s,...t.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of o)a+=s,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(P,a-r+1)}};var Lo={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},dc="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",pc="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",hc="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",Jr={red:e=>w("{count} red","{count} red",e),yellow:e=>w("{count} yellow","{count} yellow",e),green:e=>w("{count} green","{count} green",e),blue:e=>w("{count} blue","{count} blue",e),black:e=>w("{count} black","{count} black",e),white:e=>w("{count} white","{count} white",e),grey:e=>w("{count} of any colour","{count} of any one colour",e),locomotive:e=>w("{count} locomotive","{count} locomotives",e)},No={red:n("red route"),yellow:n("yellow route"),green:n("green route"),blue:n("blue route"),black:n("black route"),white:n("white route"),grey:n("grey route")},Q=({options:e},t)=>t.grey&&e.title==="first-journey"&&e.grey_routes?"grey":t.colour,Qr=e=>Object.keys(Jr).filter(t=>e[t]),pt=e=>F(Qr(e).map(t=>Jr[t](e[t]))),Ro=e=>Object.fromEntries(e.map(t=>[t,e.filter(o=>o===t).length])),Cn=(e,t={})=>ft(Qr(e),o=>`${o} ${e[o]}`,o=>l`
      <span
        class="train-card hue-${o} ${e[o]>1?"pile":""} ${t[o]?"drawn":""}"
      >
        <b>${e[o]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${o==="locomotive"?pc:dc} />
          <path class="wheels" d=${hc} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${Lo[o]} />
        </svg>
        ${t[o]?l`<small>+${t[o]}</small>`:p}
      </span>
    `);function Bo(e,t){let o=pt(e);return l`
    <div
      class="hand"
      role="img"
      aria-label=${o?n("Cards: {cards}",{cards:o}):n("No cards")}
    >
      ${o?Cn(e,t):l`<small>${n("No cards")}</small>`}
    </div>
  `}var Yo=(e,t)=>l`
  <span class="pips hue-${e}">
    ${Array.from({length:t},()=>l`<svg viewBox="-7 -6 14 12"><path d=${Lo[e]??""} /></svg>`)}
  </span>
`;var fc=330,gc=.66;function Wo(e,t,o){let s=new WeakMap;return r=>{let{box:a,layouts:i}=s.get(r)??{box:qt(t(r),0),layouts:new Map};s.set(r,{box:a,layouts:i});let[c,u]=innerHeight>innerWidth?[(innerHeight-fc)/innerWidth,e.upright]:[innerHeight/(gc*innerWidth),e.wide],m=Math.round(10*D(c*a.width/a.height||1,1,u))/10;return i.has(m)||i.set(m,o(r,m)),i.get(m)}}var Pe=13,Nt=14,Xr=Nt/2+.75,yc=150,wc=52,Ln=class{constructor(t,o){let s=yc/$c(t),r={x:s,y:s*o};this.map=t,this.cities=t.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=ze(this.cities),this.ticketById=ze(t.tickets);let a=t.routes.filter(({id:c,twin:u})=>!u||c<u),i=ze(t.routes);this.tracks=a.flatMap(c=>{let u=c.between.map($=>this.cityById[$]),m={from:u[0].at,to:u[1].at},[d,h]=u.map($=>this.#t(c,$,a)),g=Math.max(0,1-d-h-wc*c.length/R(m.from,m.to)),y={from:S(m,d+g/2),to:S(m,1-h-g/2)};return(c.twin?[c,i[c.twin]]:[c]).map(($,f)=>{let{from:T,to:O}=bc(y,c.twin?2*f-1:0);return{...$,name:this.nameOf($),from:T,to:O,course:[m.from,T,O,m.to]}})}),this.trackById=ze(this.tracks),this.ground={bounds:qt(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:t}){let[o,s]=t.map(r=>this.cityById[r].name);return n("{one} – {other}",{one:o,other:s})}ticketName=t=>this.nameOf(this.ticketById[t]);#t(t,o,s){let r=({between:i})=>this.cityById[i[0]===o.id?i[1]:i[0]].at,a=s.filter(i=>i!==t&&i.between.includes(o.id)).map(i=>{let c=dt(o.at,r(i))-dt(o.at,r(t)),u=Math.acos(Math.cos(c*Math.PI/180));return Xr*(2+ +!!t.twin+ +!!i.twin)/2/Math.tan(Math.max(u,.1)/2)});return Math.min(.3,Math.max(1.3*Pe,...a)/R(o.at,r(t)))}},ht=Wo({upright:1.7,wide:1.3},e=>e.cities,(e,t)=>new Ln(e,t)),ze=e=>Object.fromEntries(e.map(t=>[t.id,t]));function $c({cities:e,routes:t}){let o=ze(e),s=t.map(({between:r})=>R(o[r[0]],o[r[1]]));return s.sort((r,a)=>r-a)[s.length>>1]}function bc({from:e,to:t},o){let s=o*Xr/R(e,t),[r,a]=[s*(e.y-t.y),s*(t.x-e.x)];return{from:{x:e.x+r,y:e.y+a},to:{x:t.x+r,y:t.y+a}}}var Nn=n("Press Claim."),ta={map:"usa",welcome:n("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[n("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),n("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[n("The bot took one of the two routes to New York. Nobody may take both. The other needs a yellow card, and you have none. Press Draw cards.")],[n("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),Nn],[n("One ticket done, and you got a new one. The little boxes on a ticket show one way to pay for it. Claim the blue route to Miami."),n("Your trains to New York count for this ticket too. Press Claim.")],[n("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[n("Use your white card to reach Montreal."),Nn],[n("And your red card reaches New Orleans."),Nn],[n("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[n("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[n("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[n("A grey route takes any colour, as long as the cards match. Claim it to win!"),n("Pay with your two green cards. Press Claim.")]],farewell:n("That was your sixth ticket. A game also ends when someone has used all 20 trains, and then the most tickets win. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:e=>e.flatMap(t=>t.type==="claim_route"?t.route:[])};var kc=60;function ct(e,t,o=""){let{game:s,guidance:r}=e,a=e.isMyTurn?e.mySeat:s.seats[s.waiting_on[0]],i=e.hintAwaitedAt===s.version&&!e.isSending;return l`
    <div class="prompt ${e.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${e.isSending?n("Sending your turn…"):t}</strong>
        <span>${r??(i?n("The coach is thinking…"):o)}</span>
      </p>
      ${a?.deadline?_c(a.deadline,vc(s,a)):p}
    </div>
  `}var vc=(e,{seat:t,time_outs:o})=>t===e.you&&o>0&&o+1===e.time_outs_to_forfeit,_c=(e,t)=>l`
  <span class="deadline ${t||ks(e)<kc?"urgent":""}">
    ${I("clock")}${t?n("{time}, or you forfeit",{time:fn(e)}):fn(e)}
  </span>
`;function Ce(e){let{game:t}=e;if(t.status!=="running")return p;if(!t.waiting_on.length)return ct(e,n("Scoring…"));let s=t.waiting_on.length===1&&t.waiting_on[0]===t.you?n("A bot is playing your turn"):n("Waiting for {names}",{names:ve(t,t.waiting_on.filter(r=>r!==t.you))});return ct(e,s,xc(e))}function xc({game:e,mySeat:t,isPlaying:o,plannedSteps:{length:s}}){let r=yo(e.seats[e.waiting_on[0]]);return r?n("On vacation until {date}.",{date:at(r)}):t?o?s?w("Your plan has {count} step left.","Your plan has {count} steps left.",s):"":n("You have left this game, and a bot has your seat."):n("You are watching.")}var Zt=(e,t,o,s="primary")=>z(t,x(t,()=>e.sendTurn(o),{kind:s,disabled:e.isBusy||!o.length})),Z=(e,t,o,s)=>z(t,x(l`<span>${t}</span>`,o,{kind:"quiet tool",icon:e,...s})),Rn=e=>U.gamesAwaitingMe().filter(({id:t})=>t!==e.id);function Je({game:e,guidance:t}){let[o]=Rn(e);return!o||t!==null?p:l`<a class="button primary" href="/games/${o.id}">
    ${n("Next game")} ${I("arrow-right")}
  </a>`}var Le=async(e,t)=>e.accept(await t),ea=e=>e.isPlaying?[Oc(e),Tc(e)]:p,jo=(e,t,o)=>l`
  <section class="note compact" aria-label=${e}>
    <span role="status">${t}</span>${o}
  </section>
`,se=(e,t,o)=>x(t,o,{kind:"small",disabled:e.isBusy});function Tc(e){let{game:t,where:o}=e;if(!t.take_back)return p;let{seat:s,agreed:r}=t.take_back,a=()=>Le(e,b("DELETE /v1/games/{game_id}/take-back",o)),i={only_to_agree:!0,version:t.version,seat:s},c=()=>Le(e,b("POST /v1/games/{game_id}/take-back",o,i)),u=L(t,s);return s===t.you?jo(n("Take-back"),n("You have asked to take your turn back."),se(e,n("Withdraw"),a)):r.includes(t.you??-1)?jo(n("Take-back"),n("You have agreed that {name} may take a turn back.",{name:u}),se(e,n("Decline"),a)):jo(n("Take-back"),n("{name} asks to take a turn back.",{name:u}),[se(e,n("Agree"),c),se(e,n("Decline"),a)])}function zt(e){let{game:t,where:o}=e;if(!t.can_take_back||t.take_back)return p;let s=()=>Le(e,b("POST /v1/games/{game_id}/take-back",o,{version:t.version,seat:e.mySeat?.seat}));return Z("rotate-ccw",n("Take back"),s,{disabled:e.isBusy})}function Oc(e){let{game:t,where:o}=e,s=t.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!s.length)return p;let r=()=>Le(e,b("DELETE /v1/games/{game_id}/cancel",o)),a=()=>Le(e,b("POST /v1/games/{game_id}/cancel/decline",o));return jo(n("Offer to cancel"),e.mySeat?.wants_to_cancel?n("You have offered to cancel this game."):w("{names} offered to cancel this game.","{names} offered to cancel this game.",s.length,{names:ve(t,s)}),e.mySeat?.wants_to_cancel?se(e,n("Withdraw"),r):[se(e,n("Agree"),()=>na(e,!0)),se(e,n("Decline"),a)])}function oa(e,t){let{allows_cancelling:o,ladder_id:s,seats:r}=e.game,a=s&&r.some(({bot_level:i,status:c})=>i&&c==="playing");return!o||a||r.some(i=>i.wants_to_cancel)?p:x(e.hasCompany?n("Offer to cancel"):n("Cancel this game"),()=>na(e,!1,t))}function na(e,t,o=()=>{}){let s=e.game.ladder_id?n("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):n("Once every player agrees, the game ends with no result. Bots agree at once.");bt({title:n("Cancel this game?"),text:s,yes:n("Cancel the game")},async()=>{await Le(e,b("POST /v1/games/{game_id}/cancel",e.where,{only_to_agree:t})),o()})}var Ne=class{constructor(t,o){this.shown=t,this.dealNow=o,t.signal.addEventListener("abort",()=>fe(this.#n)),this.isOpen&&He(this.#n)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(t){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:t,isOpen:!0})}button(){let{plan:t,isPlaying:o,guidance:s}=this.shown;if(!o||s!==null||this.dealNow()===null)return p;let r=this.#t?n("Resume plan"):t.status==="active"?n("Change plan"):n("Plan");return Z("route",r,this.#e)}controls(t,o,s,{isSound:r=!0,isRemark:a=!1}={}){let i=r&&!s.length&&this.shown.plan.status!=="none",c=r&&s.length>0&&this.shown.isMyTurn&&!a,u=async()=>{await this.shown.setPlan(s),this.#s()};return[ct(this.shown,t,c?n("Saving it plays this turn at once, and the rest as your turns come."):o),[Z("arrow-left",n("Back"),this.#n),Z("undo-2",n("Undo"),()=>this.steps=s.slice(0,-1),{disabled:!s.length,repeats:!0}),Z("x",n("Discard"),this.#s),x(i?n("Delete plan"):n("Save plan"),u,{kind:"primary push",disabled:!r||!s.length&&!i})]]}stoppedNote(t){let{plan:o,isMyTurn:s}=this.shown;if(o.status!=="stopped"||o.rule==="round_over"||!s||this.isOpen)return p;let r=o.steps[o.index??-1],a=r&&t(r,o.rule??"")||Os(o);return l`<div class="note compact">
      <span>${n("Your plan has stopped. {why}",{why:a})}</span>
      ${x(n("Mend it"),this.#e,{kind:"small"})}
      ${x(n("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let t=this.shown.drafts.get("plan");return this.shown.isPlaying&&t&&t.deal===this.dealNow()?t:void 0}#e=()=>{this.steps=this.#t?.steps??this.#o,He(this.#n)};get#o(){let{steps:t,rule:o}=this.shown.plan;return o==="round_over"?[]:t}#n=()=>{let t=this.#t,o=t&&JSON.stringify(t.steps)!==JSON.stringify(this.#o);this.#r(o?{...t,isOpen:!1}:void 0)};#s=()=>this.#r(void 0);#r(t){this.shown.drafts.set("plan",t),this.shown.settle(),fe(this.#n),P()}};var Sc=3,Ac={west:Wt("west, in one letter","W"),east:Wt("east, in one letter","E")};function sa(e,t){let o=Math.max(1,R(e.from,e.to)/e.length-Sc);return Array.from({length:e.length},(s,r)=>{let a=S(e,(r+.5)/e.length);return A`<g transform="translate(${Y(a)})">${t(o,dt(e.from,e.to))}</g>`})}var re=(e,t)=>A`<path class=${e} d=${t.map(({course:o})=>vn(o)).join("")} />`;function ra(e,t,o){let s=o?Nt+1:Nt-4;return A`<g class="route hue-${t} ${o?"wanted":""}">${sa(e,(a,i)=>A`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <path d=${Lo[t]??""} transform="scale(${s/14})" />
  `)}</g>`}function aa(e,t,o){let s=o?Nt+3:Nt-1,r=(a,i)=>A`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <text>${ke(t)}</text>
  `;return A`<g class="trains seat-${t} ${o?"mine":""}">${re("line",[e])}${sa(e,r)}</g>`}var ia=({at:e,coast:t},{isWanted:o,numbers:s,showsCoast:r})=>A`
  <g class="station ${o?"wanted":""} ${r&&t?"coast":""}" transform="translate(${Y(e)})">
    <g>
      <circle r=${o?Pe+4:Pe-(r&&t?0:3)} />
      <text class=${s.length>1?"crowded":""}>${s||(r&&t?Ac[t]:"")}</text>
    </g>
  </g>
`;function ca(e,t){let o=t,s=e.flatMap(({between:a,course:i})=>{let c=a[0]===o;return o=a[c?1:0],c?i:i.toReversed()}),r=vn(s);return A`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function la(e,t){let o=ma(e,t);return s=>o.get(s)?.cost??1/0}function Do(e,t,o){let s=ma(t,o);if(!s.has(e))return null;let r=[];for(let a=s.get(e);a?.step;a=s.get(a.from))r.push(a.step);return r}function ma(e,t){let o=new Map,s=[[{place:e,from:e}]];for(let[r,a=[]]of s.entries())for(let{place:i,from:c,step:u}of a)if(!o.has(i)){o.set(i,{cost:r,from:c,step:u});for(let m of t(i)){let d=m.between[m.between[0]===i?1:0];(s[r+m.cost]??=[]).push({place:d,from:i,step:m})}}return o}var ae=(e,t)=>e.legal_actions.filter(o=>o.type==="claim_route").filter(({route:o})=>t?.includes(o)??!0).sort((o,s)=>(o.cards.locomotive??0)-(s.cards.locomotive??0)),lt=({claims:e},t)=>e.find(({route:o})=>o===t)?.seat,Qe=(e,t,{id:o,twin:s,length:r})=>lt(e,o)===void 0&&lt(e,s)!==(t??-1)&&r<=(e.trains_left[t??-1]??1/0);function Bn({locomotive:e=0,...t},o){return e+(o==="grey"?Math.max(0,...Object.values(t)):t[o]??0)}function Re(e,t,o){let[s,{you:r}]=[lt(t,o.id),e];if(s===r)return n("It is yours.");if(s!==void 0)return n("Claimed by {name}.",{name:L(e,s)});if(lt(t,o.twin)===r)return n("You have the route beside it, and may not have both.");if(r!==null&&!Qe(t,r,o))return w("You have only {count} train left.","You have only {count} trains left.",t.trains_left[r]);let a=Q(e,o),i=pt({[a]:o.length});if(ae(e,[o.id]).length)return n("It takes {cards}. You can claim it.",{cards:i});let c=o.length-Bn(t.my_hand,a);return r!==null&&c>0?w("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):n("It takes {cards}.",{cards:i})}var ie="coast to coast",Mc=20,Yn=({options:e})=>e.title==="first-journey"&&e.coast_to_coast!=="off";function ua({cities:e},t,{coast_bonus:o}){let{you:s,options:r}=t,a=["west","east"].every(c=>e.some(({coast:u})=>u===c));return s===null||!Yn(t)||!a?!1:!(r.title==="first-journey"&&r.coast_to_coast==="first"?o.includes(!0):o[s])}function Be(e,t,o,{seat:s,hand:r},a){let i=({id:m})=>lt(o,m)===s,c=e.tracks.flatMap(m=>{let{between:d,length:h}=m;if(i(m))return{between:d,cost:0,track:m};let g=Q(t,m),y=2*Math.max(0,h-Bn(r,g))+(g==="grey"?1:2);return Qe(o,s,m)?{between:d,cost:Mc*h+y,track:m}:[]}),u=e.cities.flatMap(({id:m,coast:d})=>d?{between:[m,` ${d}`],cost:0}:[]);return a.map(m=>{let d=m===ie,h=d?[...c,...u]:c,[g,y]=d?[" west"," east"]:e.ticketById[m].between,$=Do(g,y,v=>h.filter(({between:M})=>M.includes(v))),f=($??[]).flatMap(v=>v.track??[]),T=f.filter(v=>!i(v)),O=T.reduce((v,{length:M})=>v+M,0),W=d?[$?.at(0),$?.at(-1)].flatMap(v=>v?.between[0]??[]):[g,y];return{id:m,name:d?n("Coast to coast"):e.ticketName(m),ends:W.map(v=>e.cityById[v]),way:f,needed:T,trains:$&&O<=o.trains_left[s??0]?O:1/0}})}var Ho=e=>e.toSorted((t,o)=>t.trains-o.trains||0);var Wn={mine:2600,coast:3800,theirs:1800},Ec=14,Go=class{#t=[];#e=0;constructor(t,o){this.shown=t,this.map=o,this.#e=t.game.last_event_seq}get#o(){let{events:t,game:o}=this.shown;for(let i of t.filter(({seq:c})=>c>this.#e&&c<=o.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#n(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#n(i.seat,ie);let[s]=this.#t;if(!s)return;let r=o.state,[a]=Be(ht(this.map),o,r,{seat:s.seat,hand:{}},[s.id]);return{key:s,goal:a,isMine:s.seat===o.you,name:L(o,s.seat)}}line(){let t=this.#o;return t?.goal.way.length?z(t.key,ca(t.goal.way,t.goal.ends[0].id)):p}view(){let t=this.#o;return l`<div class="celebration" role="status">
      ${t?z(t.key,Pc(t)):p}
    </div>`}#n(t,o){t!==null&&this.#t.push({seat:t,id:o})===1&&this.#s()}#s(){let[{seat:t,id:o}]=this.#t,s=o===ie?Wn.coast:Wn.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#s(),P()},t===this.shown.game.you?s:Wn.theirs)}};function Pc({goal:e,isMine:t,name:o}){let s=e.id===ie,[r,a]=e.ends.map(u=>u.name),i=s?n("Coast to coast!"):n("Ticket complete!"),c=s?n("{name} joined the coasts",{name:o}):n("{name} completed a ticket",{name:o});return l`
    <div class="party ${t?"mine":""} ${s?"coast":""}">
      ${Array.from({length:t?Ec:0},()=>l`<i></i>`)}
      <p>
        ${I(s?"flag":"ticket")}<strong>${t?i:c}</strong>
        <span>${n("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var Cc=400;function Xe(e,t){if(!e.game.allows_hints)return p;let o=()=>JSON.stringify([e.staged,e.drafts.get("plan")]),s=async()=>{let r=o();e.hintAwaitedAt=e.game.version;let a=await Lc(e).finally(()=>e.hintAwaitedAt=null);if(a.version!==e.game.version||e.isSending)return;if(!a.actions)throw new gt({status:500,detail:n("The coach is stuck. Ask again.")});if(o()!==r)return q(n("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;t(a.actions,i===null?"":n("Your chance to win: {chance}.",{chance:lo(i)})),e.settle()};return Z("lightbulb",n("Hint"),s)}async function Lc(e){let t=await b("POST /v1/games/{game_id}/hints",e.where);for(;t.status==="pending"&&t.version===e.game.version;){await _t(Cc),e.signal.throwIfAborted();let o={...e.where,hint_id:t.id};t=await b("GET /v1/games/{game_id}/hints/{hint_id}",o)}return t}var Nc=5,Rc={title:n("Swap your tickets?"),text:n("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:n("Swap")};function da(e,t,o,s){let r=u=>e.game.legal_actions.filter(m=>m.type===u),a=(u,m,d="")=>r(u).length?Zt(e,m,r(u),`wraps ${d}`):p,i=()=>bt(Rc,()=>e.sendTurn(r("swap_tickets"))),c=o?n("You can pay for {route}, in the ring. Tap a route to claim it, or draw.",{route:o.name}):ae(e.game).length?n("Draw cards for the gold way, or tap any route."):n("You cannot afford a route yet.");return[ct(e,n("Your turn"),t.staged.remark||c),l`
      ${Xe(e,t.followHint)} ${s} ${zt(e)}
      <span class="actions push">
        ${a("draw_tickets",n("Draw tickets"))}
        ${r("swap_tickets").length?x(n("Swap tickets"),i,{kind:"wraps",disabled:e.isBusy}):p}
        ${a("draw_cards",n("Draw cards"),o?"":"primary")}
        ${a("pass",n("Pass"),"primary")}
      </span>
    `]}function pa(e,t,o){let{game:s}=e,{claim:r,ways:a}=t,i=Re(s,s.state,o),c=r&&a.length>1?w("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${n("To take the route beside it, tap the cards below.")}`:i;return[ct(e,o.name,t.staged.remark||c),[Z("arrow-left",n("Back"),()=>t.pickRoute(null)),a.length?Zt(e,n("Claim"),r?[r]:[],"primary push"):p]]}function ha(e,t){let{ways:o,claim:s,layout:r,track:a}=t,i=o.some(({route:u})=>u!==a?.id),c=o.map(u=>{let m=r.trackById[u.route],d=Q(e,m),h=l`<span>${Cn(u.cards)}</span
      >${i?Yo(d,m.length):p}`;return x(h,()=>t.pickWay(u),{kind:"payment",label:n("Pay {cards} for the {route}",{cards:pt(u.cards),route:No[d]}),pressed:u===s})});return l`<div class="payments" role="group" aria-label=${n("Ways to pay")}>
    ${o.length<Nc?l`<small>${n("Pay with")}</small>`:p}${c}
  </div>`}function fa(e,t){let{kept:o,staged:s}=t,r=w("Keep {count} ticket","Keep {count} tickets",o.length);return[ct(e,n("Keep at least one ticket"),s.remark||n("One that you never complete costs nothing.")),[Xe(e,t.followHint),Zt(e,r,o.length?[{type:"keep_tickets",tickets:o}]:[],"primary push")]]}var ga=(e,t)=>t.flatMap(o=>Bc(ht(e),o)??[]);function Bc({trackById:e,ticketName:t},o){switch(o.type){case"cards_drawn":return o.data.cards?n("drew {cards}",{cards:pt(Ro(o.data.cards))}):w("drew {count} card","drew {count} cards",o.data.count);case"route_claimed":return n("claimed {route}",{route:e[o.data.route].name});case"tickets_offered":return w("drew {count} ticket","drew {count} tickets",o.data.count);case"tickets_kept":return w("kept {count} ticket","kept {count} tickets",o.data.count);case"tickets_swapped":return n("swapped tickets");case"ticket_completed":return n("completed the ticket {ticket}",{ticket:t(o.data.ticket)});case"ticket_replaced":return o.data.ticket&&n("got the ticket {ticket}",{ticket:t(o.data.ticket)});case"coast_bonus_earned":return n("joined the two coasts");case"passed":return n("passed");default:return}}var ya=(e,{type:t})=>t==="deck_refilled"?n("The discards were shuffled into a new deck."):void 0;function Fo(e,[t]){let{trackById:o,ticketName:s}=ht(e);switch(t.type){case"claim_route":return n("claiming {route} with {cards}",{route:o[t.route].name,cards:pt(t.cards)});case"keep_tickets":return n("keeping {tickets}",{tickets:F(t.tickets.map(s))});case"draw_cards":return n("drawing cards");case"draw_tickets":return n("drawing tickets");case"swap_tickets":return n("swapping tickets");default:return n("passing")}}var Uo=class{constructor(t,o){this.shown=t,this.layout=o,this.staged=t.staged??{},this.offered=t.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:t,shown:o}=this;return t?[t.id,t.twin].flatMap(s=>ae(o.game,[s])):[]}get claim(){let t=this.ways.filter(({route:o})=>o===this.staged.route);return t.find(({cards:o})=>pt(o)===this.staged.cards)??t.at(0)}get kept(){return this.offered.filter((t,o)=>this.isKept(o))}isKept=t=>!this.staged.dropped?.includes(t);pickRoute(t){this.shown.staged=t&&t!==this.staged.route?{route:t}:void 0}pickWay({route:t,cards:o},s){this.shown.staged={route:t,cards:pt(o),remark:s}}toggleTicket(t){let o=this.offered.flatMap((s,r)=>this.isKept(r)===(r===t)?r:[]);this.shown.staged={dropped:o}}followHint=([t],o)=>{let s=`${n("The coach suggests {move}.",{move:Fo(this.layout.map,[t])})} ${o}`;if(t.type==="claim_route")this.pickWay(t,s),Lt(this.layout.trackById[t.route].course);else{let r=t.type==="keep_tickets"?t.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:s}}}};var qo=class{constructor(t,o){this.planning=t,this.layout=o,this.game=t.shown.game,this.state=this.game.state;let s=t.steps.flatMap(a=>a.type==="claim_route"?o.trackById[a.route]:[]),{you:r}=this.game;this.tracks=s.filter(({id:a,twin:i})=>lt(this.state,a)===void 0&&lt(this.state,i)!==r)}toggle(t){let{tracks:o,game:s,state:r}=this;if(o.includes(t))return this.#e(o.filter(i=>i!==t));if(!Qe(r,s.you,t))return Re(s,r,t);let a=o.findIndex(({id:i})=>i===t.twin);return this.#e(a<0?[...o,t]:o.with(a,t))}add(t){let o=({id:a})=>!this.tracks.some(i=>[i.id,i.twin].includes(a)),s=a=>+(Q(this.game,a)==="grey"),r=t.filter(o).toSorted((a,i)=>s(a)-s(i));this.#e([...this.tracks,...r])}controls(t){let{tracks:o}=this,s=w("Your plan: {count} route","Your plan: {count} routes",o.length),r=this.#t()??(t||n("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(s,r,wa(o),{isSound:!this.#t(),isRemark:t!==""})}whyStopped=(t,o)=>{if(t.type!=="claim_route")return;let{name:s,id:r}=this.layout.trackById[t.route],a=lt(this.state,r);return o==="route_taken"&&a!==void 0?n("{name} took {route}.",{name:L(this.game,a),route:s}):o==="owns_twin"?n("You already have the other half of {route}.",{route:s}):o==="not_enough_trains"?n("You have too few trains for {route}.",{route:s}):void 0};#t(){let t=this.state.trains_left[this.game.you??0],o=this.tracks.findIndex(({length:s})=>(t-=s)<0);if(!(o<0))return n("Your trains run out at step {step}, {route}.",{step:o+1,route:this.tracks[o].name})}#e(t){return this.planning.steps=wa(t),""}},wa=e=>e.map(({id:t})=>({type:"claim_route",route:t}));var jn=2;function Ko(e,t,o={}){let{game:s,state:r,news:a,verdict:i}=t,c=ht(e),{goals:u=Yc(c,t),chosen:m=[],planned:d=[]}=o,h=k=>k.map(C=>c.trackById[C]),[g,y]=[i?.played,i?.better].map((k=[])=>h(k.flatMap(C=>C.type==="claim_route"?C.route:[]))),$=i?[]:u.flatMap(k=>k.trains<1/0?k.way:[]),f=new Set([...$,...h([...m,...d]),...g,...y]),T=new Map(a.flatMap(({event:k,delay:C})=>k.type==="route_claimed"?[[k.data.route,C]]:[])),O=c.tracks.filter(({id:k})=>lt(r,k)===void 0||T.has(k)),W=k=>u.filter(({ends:C})=>C.includes(k)),v=({route:k,seat:C})=>{let[_,j]=[c.trackById[k],T.get(k)],E=aa(_,C,C===(i?.seat??s.you??C));return j===void 0?E:Oe(j,S(_),[re("fresh-route",[_]),E])},M=A`
    ${re("way",$)} ${re("chosen-route",h([...m,...d]))}
    <g class="wide-marks">${Eo(g,y)}</g> ${o.glow}
    ${re("roadbed",O)} ${re("roadbed wanted",O.filter(k=>f.has(k)))}
    ${O.map(k=>ra(k,Q(s,k),f.has(k)))}
    ${ft(r.claims,({route:k})=>k,v)}
    ${c.cities.map(k=>ia(k,{isWanted:W(k).length>0,numbers:W(k).map(({number:C})=>C).filter(Boolean).join("·"),showsCoast:Yn(s)}))}
    ${h(d).map((k,C)=>Te(S(k),C+1,"step large"))}
  `,H=h(r.claims.map(({route:k})=>k));return{map:e,ground:c.ground,description:n("The board. Routes claimed: {claimed} of {all}.",{claimed:H.length,all:e.routes.length}),drawing:M,cityRadius:Pe,names:[...Po(g,y),...c.cities.map(k=>({at:k.at,text:k.name,wanted:W(k).length>0}))],keepClear:Ct([...f],Nt-4),betterClear:Ct([...c.tracks,...H],Nt-4),targets:[],chapter:`${s.status} ${i?.version}`}}function Yc(e,{game:t,state:o,secrets:s,verdict:r}){let a=s?.title==="first-journey"?s:null,i=r?.seat??t.you,c={seat:i,hand:a?.hands[i??-1]??o.my_hand},u=Be(e,t,o,c,a?.tickets[i??-1]??o.my_tickets);return Ho(u).slice(0,jn).map((m,d)=>({...m,number:String(d+1)}))}function ba(e,{name:t,number:o,needed:s,trains:r},{isShown:a,isPressed:i,mark:c},u){let m=s.map($=>Yo(Q(e,$),$.length)),h=r===1/0?n("out of reach"):r?null:n("already joined"),g=l`
    <span class="stub">${c??(o||I("flag"))}</span>
    <span class="journey">${t}</span>
    <span class="needs">${h?l`<small>${h}</small>`:m}</span>
  `,y=h?n("{ticket}, {standing}",{ticket:t,standing:h}):w("{name}, {count} train to go","{name}, {count} trains to go",r,{name:t});return x(ge(g,y),u,{kind:`ticket ${a?"shown":""}`,pressed:i})}var Vo=(e,t,{completed_tickets:o,coast_bonus:s},r,a)=>l`
  <ul class="plain everyones-tickets" aria-label=${n("Everyone's tickets")}>
    ${t.seats.map(({seat:i})=>{let c=[...o[i].map(e.ticketName),...s[i]?[n("Coast to coast")]:[]],u=r(i).map(e.ticketName);return l`<li>
        ${nt(t,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(m=>$a("done","check",n("completed"),m))}
          ${u.map(m=>$a("","ticket",n("not completed"),m))}
          ${c.length+u.length?p:l`<small>${n("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,$a=(e,t,o,s)=>l`<span class=${e}
    ><span role="img" aria-label=${o}>${I(t)}</span>${s}</span
  >`;var Zo=class{#t=null;#e={};#o="";constructor(t,o){this.shown=t,this.map=o,this.planning=new Ne(t,()=>1),this.celebration=new Go(t,o)}scene(t){let{shown:o,planning:s}=this,{game:r}=o,{state:a,layout:i,picks:c,plan:u,drawn:m,suggested:d}=this.#n,h=u.tracks.map(({id:O})=>O),g=c.track&&!s.isOpen?[c.track.id]:[],y={goals:m,chosen:g,planned:h,glow:this.celebration.line()},$=Ko(this.map,{game:r,state:a,news:t},y);if(r.status!=="running"||c.offered.length)return $;let f=i.tracks.map(O=>({...O,label:`${O.name}, ${No[Q(r,O)]}. ${Re(r,a,O)}`,chosen:(s.isOpen?h:g).includes(O.id)}));return{...$,targets:f,choose:O=>{s.isOpen?this.#o=O?u.toggle(i.trackById[O]):"":o.isSending||c.pickRoute(O)},beacon:d&&!c.track?S(d):void 0}}dock(){let{shown:t,planning:o}=this,{game:s}=t,r=this.#n,{state:a,layout:i,picks:c,plan:u}=r;if(s.status!=="running"){let{secrets:g}=t;return Vo(i,s,a,y=>g?.title==="first-journey"?g.tickets[y]:[])}let[m,d]=this.#c(r),h=c.ways.length>0&&!o.isOpen;return l`
      ${o.stoppedNote(u.whyStopped)} ${m}
      ${t.mySeat?[h?ha(s,c):this.#a(r),Bo(a.my_hand,this.#r)]:p}
      <div class="actions">${d}</div>
    `}overlay=()=>this.celebration.view();get#n(){let{game:t,isMyTurn:o,guidance:s}=this.shown,[r,a]=[t.state,ht(this.map)],i=new Uo(this.shown,a),c=v=>Be(a,t,r,{seat:t.you,hand:r.my_hand},v),u=Ho(c(r.my_tickets)),m=i.offered.length?c(i.offered):u,d=c(ua(a,t,r)&&!i.offered.length?[ie]:[]),h=this.#s([...u.map(({id:v})=>v),...i.offered]),g=[...m.map(v=>({...v,number:h[v.id]})),...d.map(v=>({...v,number:""}))],y=g.filter(({id:v})=>v===this.#t),$=i.offered.length?g.filter((v,M)=>i.isKept(M)):g.slice(0,jn),f=t.status!=="running"?[]:y.length&&!i.offered.length?y:$,T=f.flatMap(v=>v.trains<1/0?v.needed:[]),W=o&&s===null&&!this.planning.isOpen&&!i.staged.remark?T.find(({id:v})=>ae(t,[v]).length):void 0;return{state:r,layout:a,picks:i,plan:new qo(this.planning,a),goals:g,drawn:f,suggested:W}}#s(t){let o=Object.entries(this.#e).filter(([a])=>t.includes(a)),s=this.#e=Object.fromEntries(o),r=1;for(let a of t.filter(i=>!s[i])){for(;Object.values(s).includes(String(r));)r++;s[a]=String(r)}return s}get#r(){let{events:t,game:o}=this.shown,s=t.findLast(({type:r,seat:a,seq:i})=>a===o.you&&i<=o.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return Ro(s?.type==="cards_drawn"?s.data.cards??[]:[])}#c({picks:t,plan:o,suggested:s}){let{shown:r,planning:a}=this;return a.isOpen?o.controls(this.#o):(this.#o="",r.isMyTurn&&t.offered.length?fa(r,t):t.track?pa(r,t,t.track):r.isMyTurn?da(r,t,s,a.button()):[Ce(r),[a.button(),zt(r),Je(r)]])}#a({picks:t,plan:o,goals:s,drawn:r}){let a=t.offered.length>0,i=s.map((c,u)=>{let m=r.includes(c),d=()=>a?t.toggleTicket(u):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&o.add(c.needed),Lt(c.ends.map(({at:g})=>g))),h=a?{isShown:m,isPressed:m,mark:[c.number,I(m?"check":"x")]}:{isShown:m,isPressed:c.id===this.#t};return ba(this.shown.game,c,h,d)});return l`<div
      class="tickets"
      role="group"
      aria-label=${a?n("Tickets to keep"):n("Your tickets")}
    >
      ${i}
    </div>`}};var ka=()=>l`
  <p>
    ${n("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${n("On your turn, do one thing")}</h2>
  <ul>
    ${At(n("Draw two cards."),n("You may hold any number."))}
    ${At(n("Claim a free route."),n("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${At(n("Draw two tickets."),n("Keep one or both. A ticket that you never complete costs nothing."))}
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
`;var Wc=6,_a={play:(e,t)=>new Zo(e,t),scene:Ko,rules:ka,lesson:ta,deeds:ga,milestone:ya,turnInWords:Fo,details(e,{game:t,state:o,secrets:s}){let r=s?.title==="first-journey"?s:null,a=i=>r||i===t.you;return Vo(ht(e),t,o,i=>a(i)?r?.tickets[i]??o.my_tickets:[],i=>a(i)?Bo(r?.hands[i]??o.my_hand):p)},figures({options:e},{scores:t,completed_tickets:o,trains_left:s,card_counts:r},a){let c=e.title==="first-journey"&&e.coast_to_coast==="first"?o[a].length:t[a],u=t[a]-c,[m,d]=[s[a],r[a]];return[Dn("ticket",l`<b>${c}</b>/${Wc}${u?`+${u}`:""}`,w("{count} point","{count} points",t[a])),Dn("train-front",m,w("{count} train left","{count} trains left",m)),Dn("copy",d,w("{count} card","{count} cards",d))]},resultColumns(e,{scores:t,coast_bonus:o,longest_routes:s}){let r=[{heading:n("Points"),cells:t}];return o.includes(!0)&&r.push({heading:n("Coasts"),cells:o.map(a=>a?n("Yes"):n("No"))}),s&&va(e)&&r.push({heading:n("Longest route"),cells:s}),r},resultNote(e,{scores:t,golden_ticket:o,longest_routes:s}){return o!==null&&o===e.you?n("You took the Golden Ticket."):o!==null?n("{name} took the Golden Ticket.",{name:L(e,o)}):!va(e)||!s?void 0:t.some((a,i)=>t.some((c,u)=>a===c&&s[i]!==s[u]))?n("The longer route broke a tie."):n("The longest route only breaks ties.")}},va=({options:e})=>e.title==="first-journey"&&e.tie_break!=="none",Dn=(e,t,o)=>l`<span role="img" title=${o} aria-label=${o}>${I(e)}${t}</span>`;var jc={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function xa(e){let t=jc[e.map.key]?.map(u=>u.split(" ")),o=({between:u})=>t?.some(m=>u.every(d=>m.includes(d)))??!0,s=e.edges.filter(({cost:u})=>u>1),[r,a]=[s.filter(o),s.filter(u=>!o(u))],i=Dc(e,a),c=r.map(u=>`M${Y(S(u))}h0`).join("");return{under:A`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(Hc),r.toSorted((u,m)=>S(u).y-S(m).y).map(Gc)]}}function Dc(e,t){let o=new Map;for(let r of t){let[a,i]=r.between.map(u=>e.edgesAt[u].flatMap(({between:m})=>m)),c=a.filter(u=>i.includes(u)&&!r.between.includes(u));for(let u of c){let m=[...r.between,u].sort().join(),d=S({from:S(r),to:e.spots[u]},1/3);o.set(m,{centre:d,fords:[...o.get(m)?.fords??[],S(r)]})}}return[...o.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${Y(a)}Q${Y(r)} ${Y(c)}`)).join("")}var Hc=e=>A`
  <g class="bridge" transform="translate(${Y(S(e))}) rotate(${dt(e.from,e.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function Gc(e){let t=S(e),o=.95+.12*Math.sin(R(t,{x:0,y:0}));return A`<g class="peak" transform="translate(${Y(t)}) scale(${o.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var Ta=10,Hn=8,Oa={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},Gn=e=>de([e],()=>{let{under:t,over:o}=xa(e);return A`
      ${t} ${Rt("plain-lines",e.edges)}
      <path class="points" d=${st(Object.values(e.spots).map(ne))} />
      ${o}
    `}),Rt=(e,t)=>A`<path class=${e} d=${st(t)} />`;function Sa(e){let t=(s,r=.25,a=.75)=>({from:S(s,r),to:S(s,a)}),o=e.flatMap(s=>s.cost>1?[t(s,.12,.24),t(s,.76,.88)]:t(s));return Rt("openings",o)}var to=(e,t,o="")=>A`
  <g class="rails seat-${e} ${o}">${Rt("sleepers",t)}${Rt("bed",t)}${Rt("shine",t)}</g>
`,Aa=(e,t,o)=>Oe(o,S(t),A`${Rt("fresh-rail",[t])}${to(e,[t])}`),Fn=e=>Te(S(e),e.cost,e.cost>1?"price costly":"price"),Un=({at:e,colour:t},{isWanted:o,isDealt:s,seat:r})=>A`
  <g class="city hue-${t} ${s?"":"left-out"} ${o?"wanted":""}" transform="translate(${Y(e)})">
    ${o?A`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${Oa[t]} />
  </g>
`,zo=(e,t,o="")=>A`
  <g class="marker seat-${t} ${o}" transform="translate(${Y(e)})">
    <circle r="12" /><text>${ke(t)}</text>
  </g>
`,qn=e=>l`<svg class="sign hue-${e}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${Oa[e]} />
  </svg>`;function Kn({lattice:e,state:t,stepsAt:o}){return e.citiesOf(t.my_cities).map(s=>({city:s,costTo:la(s.point,o)}))}function Ia(e){let{lattice:t,network:o,start:s}=e,r=Kn(e),a=[...e.openPoints,...e.isPlan&&e.marker?[e.marker]:[]];function i({between:c,cost:u}){let[m,d]=o.has(c[0])?c:c.toReversed(),h=r.filter(({costTo:f})=>s&&f(d)+u<=f(s)),g=t.edgeName([m,d]),y=u>1?n("Costly rail {where}",{where:g}):n("Rail {where}",{where:g}),$=F(h.map(({city:f})=>f.name));return $?n("{rail}, towards {cities}",{rail:y,cities:$}):y}return[...a.map(c=>({id:c,from:t.spots[c],to:t.spots[c],label:n("Marker at {place}",{place:t.placeName(c)}),chosen:c===e.marker})),...[...e.rails,...e.openEdges].map(c=>({...c,label:i(c),chosen:e.rails.includes(c)}))]}var Ma=({colour:e,name:t},o)=>l`<span class="standing">${qn(e)}${o}</span
    ><span class="place">${t}</span>`;function Ea(e,t){let o=e.isPlan?e.emptied:e,s=Kn(o).map(({city:r,costTo:a})=>{let i=o.start===null?null:a(o.start),[c,u]=Uc(r.name,i,e.isPlan&&e.network.has(r.point));return x(ge(Ma(r,c),u),()=>t(r),{kind:`city-card ${i===0?"done":""}`})});return l`<div class="city-cards" role="group" aria-label=${n("Your cities")}>${s}</div>`}function Uc(e,t,o){return t===0?[I("check"),n("{city}, joined",{city:e})]:o?[[t,I("route")],n("{city}, in your plan",{city:e})]:t===null?[p,e]:[t,w("{city}, {count} away","{city}, {count} away",t,{city:e})]}var Pa=(e,t,o)=>l`
  <div class="city-cards">
    ${e.citiesOf(t).map(s=>{let r=o.has(s.point),a=l`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?n("joined"):n("not joined")}
        >${I(r?"check":"x")}</span
      >`;return l`<div class="city-card ${r?"done":""}">${Ma(s,a)}</div>`})}
  </div>
`,Jo=(e,t,o)=>l`
  <ul class="plain">
    ${o.map((s,r)=>s.length?l`<li>
            ${nt(t,r)}
            <span class="city-names">
              ${e.citiesOf(s).map(({colour:a,name:i})=>l`<span>${qn(a)}${i}</span> `)}
            </span>
          </li>`:p)}
  </ul>
`;var Qo=40,qc=[n("east"),n("south-east"),n("south"),n("south-west"),n("west"),n("north-west"),n("north"),n("north-east")],Ca=(e,t)=>qc[Math.round(dt(e,t)/45+8)%8],rt=e=>e.toSorted().join("_"),Vn=class{constructor(t,o){let s={x:Qo,y:Qo*o};this.map=t,this.spots=Object.fromEntries(t.points.map(({id:r,x:a,y:i})=>[r,{x:a*s.x,y:i*s.y}])),this.edges=t.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(u=>this.spots[u]);return{id:rt(r),between:r,cost:a,from:i,to:c}}),this.cities=t.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(t.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:qt(Object.values(this.spots),.55*Qo),reach:14,leastNameSize:10,unit:s,links:this.edges,fingerScale:1.1}}edge=t=>this.edgeById[rt(t)];citiesOf=t=>t.flatMap(o=>this.cityById.get(o)??[]);nearestCity=t=>Et(this.cities,({at:o})=>R(o,t));placeName(t){let o=this.spots[t],s=this.nearestCity(o);if(s.point===t)return s.name;let[[r,a],[i,c]]=[t,s.point].map(m=>m.split(",").map(Number)),u=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return n("{steps} {way} of {city}",{steps:u,way:Ca(s.at,o),city:s.name})}edgeName([t,o]){let[s,r]=[this.spots[t],this.spots[o]],a=Ca(s,{x:r.x,y:s.y+(r.y-s.y)*(Qo/this.ground.unit.y)});return n("from {place}, going {way}",{place:this.placeName(t),way:a})}},X=Wo({upright:1.6,wide:1},e=>e.points,(e,t)=>new Vn(e,t));function Xo({rails:e,completion_rails:t},o){let s=t.filter(r=>r.seat===o);return new Set([...e,...s].map(({edge:r})=>rt(r)))}function ce(e,t,o){let s=new Set(o?[o]:[]);for(let r of s)for(let{id:a,between:i}of e.edgesAt[r])if(t.has(a))for(let c of i)s.add(c);return s}var Kc=199,tt=e=>({marker:e.find(t=>t.type==="place_marker")?.point??null,rails:e.flatMap(t=>t.type==="place_rail"?rt(t.edge):[])}),eo=class e{rails=[];constructor(t,o,s,{marker:r,rails:a},i){this.lattice=t,this.state=o,this.seat=s,this.isPlan=i;let c=o.markers[s];this.needsMarker=c===null,this.marker=this.needsMarker&&!o.markers.includes(r)?r:null,this.start=c??this.marker,this.track=Xo(o,s),this.network=ce(t,this.track,this.start);let u=a.map(m=>t.edgeById[m]);for(let m;m=u.find(d=>this.#t(d));)this.rails.push(m),this.track.add(m.id),this.network=ce(t,this.track,this.start)}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((t,{cost:o})=>t+o,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:o})=>this.network.has(o))}get budget(){return this.rails.length>=Kc?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(t=>!this.state.markers.includes(t))}get openEdges(){let t=[...this.network].flatMap(o=>this.lattice.edgesAt[o]);return[...new Set(t)].filter(o=>this.#t(o))}get steps(){let t=this.rails.map(({between:o})=>({type:"place_rail",edge:o}));return this.marker?[{type:"place_marker",point:this.marker},...t]:t}toggled(t){let o=this.rails.map(r=>r.id);if(t in this.lattice.spots)return{marker:t===this.marker?null:t,rails:o};let s=o.includes(t);return{marker:this.marker,rails:s?o.filter(r=>r!==t):[...o,t]}}towards(t){if(this.start===null||this.openPoints.length)return this.toggled(t);let o=(Do(this.start,t,this.stepsAt)??[]).filter(({cost:a})=>a),s=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of o)(r-=i)>=0&&s.push(a);return{marker:this.marker,rails:s}}stepsAt=t=>this.lattice.edgesAt[t].map(({id:o,between:s,cost:r})=>({id:o,between:s,cost:this.track.has(o)?0:r}));get emptied(){return new e(this.lattice,this.state,this.seat,tt([]),this.isPlan)}get undone(){return tt(this.steps.slice(0,-1))}#t({id:t,between:o,cost:s}){return o.some(a=>this.network.has(a))&&!this.track.has(t)&&s<=this.budget}};var tn=n("That is your turn. Press Send turn."),La={map:"usa",welcome:n("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[n("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),n("Good. Now press Place marker.")],[n("Each turn you lay one or two rails. Green lines show where they can go. Tap the ring, and then the next one."),n("You have reached St. Louis, so it has a tick. Press Send turn.")],[n("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),tn],[n("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),n("Your two rails can go in different places. Press Send turn.")],[n("A mountain takes a whole turn too, like a river. Cross it to Winston."),tn],[n("Your last two cities are far to the west. But the bot has built that way, which brings them nearer. Head for its rails."),tn],[n("Rails belong to everyone. Join yours to the bot's."),n("Now you can build from the bot's whole railway too. Press Send turn.")],[n("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),tn],[n("Two more rails, and all five of your cities are joined!"),n("That joins them all. Press Send turn.")]],farewell:n("The bot loses a point for each missing rail, and two for a bridge. A real game goes on until someone has no points, and whoever has most wins. Tip: tap one of your gold cities to build towards it."),targetsOf(e){let{marker:t,rails:o}=tt(e);return t?[t]:o}};function Na(e,t,{remark:o,planButton:s,stage:r}){let a=(d,h)=>{let{marker:g,rails:y}=tt(d),{spots:$,edgeById:f}=t.lattice;r({marker:g,rails:y},`${Vc(d,y.length)} ${h}`),Lt(g?[$[g]]:y.map(T=>f[T].to))},[i,c]=zc(t),u=Z("undo-2",n("Undo"),()=>r(t.undone),{disabled:e.isSending}),m=t.state.phase==="completing"?p:[Xe(e,a),s,zt(e)];return[ct(e,i,o||c),[t.isEmpty?m:u,Zc(e,t)]]}function Ra({openPoints:e,budget:t}){return e.length?n("Tap a point that has no marker."):t===1?n("Tap a green line. Only a plain rail still fits this turn."):t?n("Tap a green line. A rail must touch your network."):n("No more rails fit. Tap one to pick it up again.")}function Vc(e,t){return e.some(({type:o})=>o==="end_turn")?t?n("The coach would lay only this rail, and press Continue to end the turn."):n("The coach would lay no more, and press Continue to end the turn."):n("The coach would play this.")}function Zc(e,{state:{phase:t},steps:o,budget:s,hasJoinedAll:r}){let a=(i,c,u="primary")=>Zt(e,i,c,`${u} push`);return t==="markers"?a(n("Place marker"),o):t==="building"&&s===1&&!r?a(n("Continue"),[...o,{type:"end_turn"}],""):t==="building"||r?a(n("Send turn"),o):a(n("Finish for me"),[...o,{type:"complete_for_me"}],"")}function zc({state:e,budget:t,spent:o,isEmpty:s,hasJoinedAll:r}){if(e.phase==="markers"){let c=s?n("Tap any point. Your railway starts there."):n("Tap another point to move it.");return[n("Place your marker"),c]}let a=e.phase==="building"?n("Your turn"):o?n("Missing rails: −{spent}",{spent:o}):n("Lay your missing rails");if(r)return[a,n("That joins them all.")];if(e.phase!=="building")return[a,n("The round is over. Join your cities and your marker.")];let i=[n("That is a whole turn."),n("Lay one more rail, or stop here with Continue."),n("Lay two rails, or one over a river or mountain.")];return[a,i[t]]}var le={width:340,margin:14,lane:15};function Ba(e,{scores:t,ending_score:o},s){let r=e.options.title==="transamerica"?e.options.starting_points:0,a=Math.min(0,...t),i=h=>le.margin+(r-h)/(r-a)*(le.width-2*le.margin),c=Math.ceil((r-a)/17),u=Array.from({length:r-a+1},(h,g)=>a+g),m=le.lane*t.length+8,d=t.map((h,g)=>`${L(e,g)} ${h}`).join(", ");return l`
    <svg
      class="score-track"
      viewBox="0 0 ${le.width} ${m+15}"
      role="img"
      aria-label=${n("Scores: {scores}. The game ends at {end}.",{scores:d,end:o})}
    >
      <rect
        class="out"
        x=${i(o)}
        width=${le.width-i(o)}
        height=${m}
      />
      <path class="buffers" d="M${i(o)} 0V${m}" />
      ${u.filter(h=>h%c===0).map(h=>A`
            <path class="mark" d="M${i(h)} 0V${m}" />
            <text class="figure" x=${i(h)} y=${m+8}>${h}</text>
          `)}
      ${t.map((h,g)=>{let y=le.lane*g+11;return A`<g class="token seat-${g}">
          <path class="slide" d="M${i(h+s[g])} ${y}H${i(h)}" />
          <circle cx=${i(h)} cy=${y} r="8" /><text x=${i(h)} y=${y}>${ke(g)}</text>
        </g>`})}
    </svg>
  `}function Ya(e,t){let o=X(e),s=c=>t.flatMap(u=>u.type===c?[u.data.edge]:[]),[r,a]=[s("rail_placed"),s("completion_rail_placed")];return[...t.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>n("put a marker {where}",{where:en(o,[c])})),...r.length?[w("laid a rail {where}","laid {count} rails {where}",r.length,{where:en(o,r.flat())})]:[],...a.length?[w("added a missing rail","added {count} missing rails",a.length)]:[]]}function Wa(e,t,o){switch(t.type){case"round_started":return n("Round {round} began.",{round:t.data.round});case"round_ended":return t.data.finishers.length?n("The round ended: {names} joined all five cities.",{names:ve(o,t.data.finishers)}):n("The round ended: the rails ran out.");case"round_scored":{let{round:s,points_lost:r}=t.data.last_round,a=r.map((i,c)=>Zn(o,c,i));return n("Round {round} was scored: {losses}.",{round:s,losses:F(a)})}default:return}}function Zn(e,t,o){if(t===e.you)return o?w("You lost {count} point","You lost {count} points",o):n("You lost nothing");let s=L(e,t);return o?w("{name} lost {count} point","{name} lost {count} points",o,{name:s}):n("{name} lost nothing",{name:s})}function ja(e,t){let o=X(e),s=t.find(a=>a.type==="place_marker");if(s)return n("a marker {where}",{where:en(o,[s.point])});let r=t.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?w("a rail {where}","{count} rails {where}",r.length,{where:en(o,r.flat())}):n("no more rails")}function en({cities:e,spots:t,nearestCity:o},s){let r=e.filter(({point:c})=>s.includes(c)),a=new Set(s).size<s.length||s.length<=2;if(r.length&&(a||r.length>1))return n("at {cities}",{cities:F(r.map(({name:c})=>c))});let i=a?s.slice(-1):s.filter((c,u)=>u%2);return n("near {cities}",{cities:F([...new Set(i.map(c=>o(t[c]).name))])})}function on(e,t,o,s,r){let a=o.last_round;if(!a)return p;let i=new Set(a.rails.map(({edge:m})=>rt(m))),c=a.points_lost.map((m,d)=>{let h=Zn(t,d,m),g=[$t(d),l`<b class=${m?"lost":"gained"}>${m?`−${m}`:I("check")}</b>`];return x(ge(g,h),()=>r?.(d),{kind:"loss",pressed:d===s,disabled:!r})}),u=a.points_lost[s]?a.markers[s]:e.citiesOf(a.cities[s])[0].point;return l`
    <section class="round-end" aria-label=${n("Round {round}",{round:a.round})}>
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${L(t,s)}</bdi></b> ${Jc(a.completions[s].map(e.edge))}
      </p>
      ${Pa(e,a.cities[s],ce(e,i,u))}
      ${Ba(t,o,a.points_lost)}
    </section>
  `}function Jc(e){if(!e.length)return l`<span>${n("No rail is missing.")}</span>`;let t=[1,2].flatMap(s=>{let r=e.filter(a=>a.cost===s).length;return r?l`${r} × <span class="coin ${s>1?"costly":""}">${s}</span>`:[]}),o=e.reduce((s,{cost:r})=>s+r,0);return l`<span>
    ${n("Missing rails:")} ${t[0]} ${t[1]?l`+ ${t[1]}`:p} = <b>${o}</b>
  </span>`}var Jt=({last_round:e,round:t})=>e?.round===t,oo=({you:e},{points_lost:t})=>e!==null&&t[e]?e:t.indexOf(Math.max(...t));function no(e,t,{draft:o,isOpen:s}={}){let{game:r,state:a,secrets:i,verdict:c}=t,u=X(e);if(Jt(a)&&a.last_round)return zn(e,r,a.last_round,oo(r,a.last_round));let m=a.cities??(i?.title==="transamerica"?i.cities:null),d=c?.seat??r.you,h=m?.[d??-1]??a.my_cities,g=Xo(a,d),y=ce(u,g,a.markers[d??-1]??null),$=u.edges.filter(({id:_,between:j})=>g.has(_)&&y.has(j[0])),f=a.completion_rails.filter(({seat:_})=>_===d||d===null),[T,O]=[c?.played,c?.better].map(_=>Xc(u,_??[])),W=o?.rails??[],v=s&&o?o.openEdges:[],M=A`
    ${Gn(u)} ${Rt("network",$)} ${Sa(v)}
    ${tl(u,t)} ${Ha(u,r,f,"missing")}
    ${to(d??0,W,o?.isPlan?"planned":"staged")}
    ${Ga(u,r,h,c?null:m)} ${el(u,t)}
    ${W.map((_,j)=>o?.isPlan?Te(S(_),j+1,"step"):_.cost>1||a.phase==="completing"?Fn(_):null)}
    ${o?.marker?zo(u.spots[o.marker],d??0,"staged"):null}
    ${Eo(T,O)}
  `,H=[...a.rails,...f].map(({edge:_})=>u.edge(_)),k=w("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),C=Da(u,M,h,[...H,...W,...T,...O],[...a.markers,o?.marker]);return{...C,names:[...Po(T,O),...C.names],openings:Ct(v,Hn),description:k,chapter:`building-${a.round}-${c?.version}`,focus:[...T,...O].flatMap(({from:_,to:j})=>[_,j])}}function zn(e,t,o,s){let r=X(e),a=o.completions[s].map(r.edge),i=o.rails.map(({edge:d})=>r.edge(d)),c=o.cities.map((d,h)=>h===s?d:[]),u=A`
    ${Gn(r)} ${Rt("finished-rails",i)} ${to(s,a,"missing")}
    ${Ga(r,t,[],c)} ${zo(r.spots[o.markers[s]],s)}
    ${a.map(Fn)}
  `,m=Da(r,u,c[s],[...i,...a],[o.markers[s]]);return{...m,keepClear:[...m.keepClear,...Ct(a.map(d=>ne(S(d))),32)],description:n("The board after round {round}, with missing rails. Player: {name}.",{round:o.round,name:L(t,s)}),names:m.names.filter(({wanted:d})=>d),chapter:`scored-${s}`,focus:a.flatMap(({from:d,to:h})=>[d,h])}}var Da=({map:e,ground:t,cities:o,spots:s},r,a,i,c)=>({map:e,ground:t,drawing:r,cityRadius:Ta,names:o.map(({id:u,at:m,name:d})=>({at:m,text:d,wanted:a.includes(u)})),keepClear:[...Ct(i,Hn),...Ct(c.flatMap(u=>u?ne(s[u]):[]),18)],betterClear:Ct(t.links.filter(Qc).map(u=>ne(S(u))),12),targets:[]}),Qc=e=>e.cost>1;function Xc({spots:e,edgeById:t},o){let{marker:s,rails:r}=tt(o);return s?[ne(e[s])]:r.map(a=>t[a])}function tl(e,{game:t,state:o,news:s}){let r=s.slice(s.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:u})=>c.type==="rail_placed"?[[rt(c.data.edge),u]]:[])),i=({edge:c})=>a.has(rt(c));return[Ha(e,t,o.rails.filter(c=>!i(c))),ft(o.rails.filter(i),({edge:c})=>rt(c),({edge:c,seat:u})=>Aa(u,e.edge(c),a.get(rt(c))??0))]}var Ha=(e,t,o,s)=>t.seats.map(({seat:r})=>{let a=o.filter(i=>i.seat===r);return to(r,a.map(({edge:i})=>e.edge(i)),s)}),Ga=(e,t,o,s)=>e.cities.map(r=>{let a=s?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=t.seats.length;return a<0?Un(r,{isDealt:i,isWanted:o.includes(r.id)}):Un(r,{isDealt:i,isWanted:!0,seat:a})}),el=({spots:e},{state:t,news:o})=>t.markers.map((s,r)=>{if(!s)return null;let a=o.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=zo(e[s],r);return a?Oe(a.delay,e[s],i):i});var nn=class{#t={version:0,text:""};#e=!1;#o=null;constructor(t,o){this.shown=t,this.map=o;let s=()=>["markers","building"].includes(this.#n?.phase)?this.#n.round:null;this.planning=new Ne(t,s)}scene(t){let{shown:o,map:s}=this,r=this.#r;if(r)return zn(s,o.game,r,this.#p(r));let a={game:o.game,state:this.#n,news:t},i=this.#c;return!i||!this.#s?no(s,a,{draft:i}):{...no(s,a,{draft:i,isOpen:!0}),targets:Ia(i),choose:(c,u)=>{let m=i.lattice.cities.find(d=>d.at===u);c?this.#a(i.toggled(c)):m&&!i.network.has(m.point)?this.#d(i,m):this.#l(Ra(i))}}}dock(){let{shown:t}=this,o=this.#r;if(o)return this.#f(o);let s=this.#c,{cities:r}=this.#n,a=r?Jo(X(this.map),t.game,r):p;if(!s)return[Ce(t),a,l`<div class="actions">${this.#m()}</div>`];let[i,c]=this.#h(s);return l`
      ${this.planning.stoppedNote(this.#i)} ${i}
      ${Ea(s,u=>this.#d(s,u))}
      <div class="actions">${c}</div>
    `}get#n(){return this.shown.game.state}get#s(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[t,{game:o,isPlaying:s,drafts:r}]=[this.#n,this.shown],{last_round:a}=t;if((this.shown.isMyTurn||Jt(t))&&(this.#e=!1),Jt(t)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=o.options.title==="transamerica"&&o.options.confirm_rounds,u=s&&t.markers[o.you??0]===null;return i&&u&&!c?a:null}get#c(){let{game:t,isMyTurn:o,isPlaying:s,staged:r}=this.shown;if(t.you===null||!s)return;let a=this.planning.isOpen||!o,i=a?tt(this.planning.steps):r??tt([]);return new eo(X(this.map),this.#n,t.you,i,a)}#a=(t,o="")=>{let{shown:s,planning:r}=this;r.isOpen?r.steps=this.#u(t):s.staged=t,this.#l(o)};#u({marker:t,rails:o}){let[s,{steps:r}]=[X(this.map),this.planning],a=u=>new eo(s,this.#n,this.shown.game.you??0,u,!0),i=a(tt(r)).start===null,c=a({marker:t,rails:i?tt(r).rails:o});return c.start===null?r.filter(({type:u})=>u==="place_rail"):c.steps}#l(t){this.#t={version:this.shown.game.version,text:t}}#d(t,o){if(!this.#s||this.shown.guidance!==null||t.network.has(o.point))return Lt([o.at]);let s=t.towards(o.point),r=s.marker===t.marker&&s.rails.length===t.rails.length;this.#a(s,r?n("No more of the way to {city} fits in this turn.",{city:o.name}):"");let a=t.lattice.edgeById[s.rails[s.rails.length-1]];return Lt([a?.to??o.at])}#i=t=>{let o=t.type==="place_marker"?this.#n.markers.indexOf(t.point):-1;return o<0?void 0:n("{name} put a marker on your point.",{name:L(this.shown.game,o)})};#h(t){let{shown:o,planning:s}=this,r=this.#t.version===o.game.version?this.#t.text:"";if(s.isOpen){let i=t.start?0:tt(s.steps).rails.length,c=t.start?n("Tap lines or cities in order. They are built on your turns."):i?n("Tap a point for your marker. The rails that it touches are kept."):n("Tap a point for your marker, and then lines in order."),u=w("Your plan: {count} rail","Your plan: {count} rails",t.rails.length+i);return s.controls(u,r||c,t.steps,{isSound:!i,isRemark:r!==""})}let a=s.button();return o.isMyTurn?Na(o,t,{remark:r,planButton:a,stage:this.#a}):[Ce(o),[a,zt(o),this.#m(),Je(o)]]}#m(){return this.#n.last_round&&this.shown.game.status==="running"?Z("history",n("Last round"),()=>this.#e=!0):p}#p(t){return this.#o?.round===t.round?this.#o.seat:oo(this.shown.game,t)}#f(t){let[{shown:o},s,{round:r}]=[this,this.#n,t],a=g=>this.#o={round:r,seat:g},i=on(X(this.map),o.game,s,this.#p(t),a);if(o.game.status!=="running")return l`<h3>${n("The last round")}</h3>
        ${i}`;let c=()=>{o.drafts.set("round-seen",r),this.#e=!1,o.settle()},u=o.game.you===null?null:t.points_lost[o.game.you],m=u?w("You lose {count} point for your missing rails.","You lose {count} points for your missing rails.",u):u===0?n("You joined all five cities, and lose nothing!"):"",d=Jt(s)&&!o.isMyTurn,h=Jt(s)?Zt(o,n("Next round"),[{type:"confirm_round"}],"primary push"):x(n("Continue"),c,{kind:"primary push",disabled:o.isBusy});return l`
      ${d?Ce(o):ct(o,n("Round {round} is over",{round:r}),m)}
      ${i}
      <div class="actions">
        <small>${n("Tap a player to see their rails.")}</small
        >${d?Je(o):h}
      </div>
    `}};var Fa=()=>l`
  <p>
    ${n("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${n("A round")}</h2>
  <ol>
    ${At(n("Cities."),n("You get five, one of each colour. Nobody else has any of them. Small, faded cities are dealt only with four or more players."))}
    ${At(n("Markers."),n("In turn, each player puts a marker on a free point."))}
    ${At(n("Rails."),n("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${At(n("The end."),n("The round stops the moment that anyone's five cities are joined."))}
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
`;var Ua={play:(e,t)=>new nn(e,t),scene:no,rules:Fa,lesson:La,deeds:Ya,milestone:Wa,turnInWords:ja,details(e,{game:t,state:o,secrets:s}){if(Jt(o)&&o.last_round)return on(X(e),t,o,oo(t,o.last_round));let r=t.seats.map(({seat:i})=>i===t.you?o.my_cities:[]),a=s?.title==="transamerica"?s.cities:o.cities??r;return Jo(X(e),t,a)},figures:(e,{scores:t},o)=>l`<b>${t[o]}</b> <span class="unit">${w("point","points",t[o])}</span>`,resultColumns:(e,{scores:t})=>[{heading:n("Points"),cells:t}]};var Qt={transamerica:Ua,"first-journey":_a};var ol=1100,sn=class extends er{#t=-1;constructor(t,o,s,r){super(nl(t),[],r,new Map),this.positions=t.positions,this.lesson=o,this.guidance="";do this.#o();while(!this.game.result&&(this.step<s||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:t})=>t.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(t){let o=s=>JSON.stringify([this.lesson.targetsOf(s),s.map(r=>"tickets"in r?r:r.type)]);if(o(t)!==o(this.taught))return this.staged=void 0,q(n("That is allowed in a real game. For now, do as the guide says."));this.#o(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await _t(ol),this.signal.aborted)return;this.#o()}}#o(){let{taught:t,events:o,secrets:s=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of o)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=s,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:t})}};function nl({options:e}){let t=[null,"easy"].map((s,r)=>({seat:r,bot_level:s,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:t,you:0,last_event_seq:0,annulled_reason:null}}async function qa({params:{title:e},query:t,signal:o}){if(!Object.hasOwn(Qt,e))return Ot(404);let s=Qt[e],{lesson:r}=s,[a,i,c]=await Promise.all([G(),ho(`recordings/${e}.json`),b("GET /v1/titles/{title}/maps/{map}",{title:e,map:r.map}),Ao({title:e,key:r.map})]);if(!i)throw Ts();let u=a.find(v=>v.key===e),m=new sn(i,r,Number(t.get("step")),o),[d,h]=[s.play(m,c),new Ee(m,s,c)],g=t.has("step"),y=!1;function $(v){let k=(g?r.targetsOf(m.taught):[]).flatMap(_=>v.targets.find(j=>j.id===_)??[]).find(({chosen:_})=>!_);return{...v,targets:k?[k]:[],choose:_=>{y=!_&&!!k,_&&v.choose?.(_)},beacon:k&&S(k)}}function f(v,M){if(!m.isMyTurn)return n("Now it is the bot's turn. Watch the board.");if(y&&!v)return n("Tap inside the blue ring.");let[H,k]=r.steps[m.step];return v&&M?k??H:H}let T=()=>l`
    <h2>${n("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${x(n("Start"),()=>g=!0,{kind:"primary push"})}
    </div>
  `,O=()=>l`
    <section class="ending won">
      <h2 role="status">${I("trophy")}${n("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${d.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${n("Rules")}</a>
      ${x(n("Play a real game"),()=>Ze(u,"easy"),{kind:"primary push",disabled:m.isBusy})}
    </div>
  `;function W(){let{game:v,step:M}=m,H=$(d.scene(h.news)),k=!H.beacon;m.guidance=f(k,r.targetsOf(m.taught).length>0),g&&!o.aborted&&location.search!==`?step=${M}`&&history.replaceState(history.state,"",`?step=${M}`);let C=r.steps.length,_=l`<small class="progress"
      >${n("{number} of {total}",{number:Math.min(M+1,C),total:C})}</small
    >`;return l`
      <div class="table lesson ${k?"ready":""} ${v.result?"over":""}">
        ${Ie("/",n("Leave the lesson"),Ht(u),"",_)}
        ${Me(v,v.state,v.waiting_on,s)} ${h.view()} ${Ae(H)}
        <section class="dock" aria-label=${n("Your move")}>
          ${v.result?O():g?d.dock():T()}
        </section>
        ${d.overlay?.()}
      </div>
    `}return{title:n("Learn {title}",{title:u.name}),fullScreen:!0,view:W}}async function Va({signal:e}){N()||we();let[t,o,s]=await Promise.all([G(),N()?sl(e):null,rl()]);return o?.current.length||o?.past.items.length||o?.calls.length?{title:n("My games"),view:()=>[Ka(s),il(t,o)]}:{title:n("Play"),view:()=>[Ka(s),al(t)]}}async function sl(e){await U.whenKnown(),U.whenAnyComes(jt,e);let[t,o,s]=await Promise.all([J("GET /v1/games",{stage:"current"}),De("GET /v1/games",{stage:"past",limit:5}),Or()]),r=({seats:m,you:d})=>m[d??-1].deadline??"9",a=t.filter(yr);a.sort((m,d)=>r(m).localeCompare(r(d)));let i=t.filter(m=>Oo(m).needsMe),c=t.filter(({status:m})=>m==="running"),u=[...new Set([...a,...i,...c,...t])];return{myTurn:a,current:u,past:o,calls:s}}async function rl(){let e=N();return!e||e.guest||e.kid?[]:(await J("GET /v1/groups",{})).filter(({role:t})=>t==="leader")}var Ka=e=>e.length?l`<nav class="actions my-groups" aria-label=${n("My groups")}>
        ${e.map(({id:t,name:o})=>l`<a class="button small" href="/groups/${t}">${I("users")}<bdi>${o}</bdi></a>`)}
      </nav>`:p;function al(e){let t=Tt("You need no account to play. Have one? <link>Sign in</link>.",{link:o=>l`<a href="/sign-in">${o}</a>`});return l`
    <header class="hero">
      <h1>${n("All aboard")}</h1>
      <p>
        ${n("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${It()?l`<section class="card">${$e()}</section>`:p} ${En(e,[])}
    ${N()||It()?p:l`<p class="centred faint">${t}</p>`}
  `}var il=(e,{myTurn:t,current:o,past:s,calls:r})=>l`
  <header class="heading">
    <h1>${n("My games")}</h1>
    <a class="button ${t.length?"":"primary"}" href="/new"
      >${I("plus")}${n("New game")}</a
    >
  </header>
  ${t.length?cl(t):p} ${Sr(r)}
  ${xe(o,e,n("You have no game on. Start one below."))}
  ${N()?.guest?l`<p class="note">
          <span>${n("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${xt("/sign-up")}>${n("Sign up to play anywhere")}</a>
        </p>`:p}
  ${s.items.length?l`<h2>${n("Past games")}</h2>
          ${xe(s.items,e,"")}${Fe(s)}`:p}
  <h2>${n("Start a game")}</h2>
  ${En(e,[...o,...s.items])}
`,cl=e=>l`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${w("Take your turn","Take your turns",e.length)}</b>
      <span>${w("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${I("chevron-right")}
  </a>
`;var ll=["check_in_opened","pairings_ready","tournament_invited"],Za={advanced:n("You went through to the next stage"),announced:n("A message from the organiser"),bye_given:n("You were given a round with no opponent"),deadline_changed:n("The round's deadline was moved"),eliminated:n("You were knocked out"),ladder_closed:n("This ladder was closed"),ladder_handed_over:n("This ladder was handed to you"),missed_check_in:n("You did not check in, and lost your place"),named_co_organiser:n("You were named a co-organiser"),place_given:n("You were given a place from the waiting list"),player_substituted:n("A substitute was brought in"),promoted:n("You moved up a division"),relegated:n("You moved down a division"),season_closed:n("A season has closed"),start_time_changed:n("The start was moved"),too_few_to_start:n("There were too few players to start"),tournament_cancelled:n("This tournament was cancelled"),tournament_finished:n("This tournament has finished"),tournament_handed_over:n("This tournament was handed to you"),tournament_won:n("You won"),withdrawn_as_absent:n("You missed your game, and were withdrawn")},Jn=({type:e})=>ll.includes(e),za=e=>[...new Set(e.flatMap(({type:t,text:o})=>o?[]:Za[t]??[]))];async function Ja({type:e},t){if(!t||!wn(t))return{competition:t};let o=yn(t)?e==="pairings_ready"&&!!await $r(t):t.progress?.next_round_paired;return{competition:t,hasPairings:o}}async function Qa(e){let{ladder_id:t,tournament_id:o}=e,s=o?await b("GET /v1/tournaments/{tournament_id}",{tournament_id:o}):await b("GET /v1/ladders/{ladder_id}",{ladder_id:t??""});return Ja(e,s)}async function Xa(e){let t=e.filter(({game_id:a})=>!a),o=await Promise.all([t.some(a=>a.ladder_id)?J("GET /v1/ladders",{mine:!0}):[],t.some(a=>a.tournament_id)?J("GET /v1/tournaments",{mine:!0}):[]]),s=({ladder_id:a,tournament_id:i})=>o.flat().find(({id:c})=>c===(a??i)),r=await Promise.all(t.map(a=>Ja(a,s(a))));return a=>r[t.indexOf(a)]??{}}function rn(e,t){let{competition:o}=t,s=Yt(e)??void 0,r=mt(e)===s?ul(t):ml(t),a=!o&&e.type==="ladder_closed",i=o&&wn(o)?mt(e):s;return{heading:r||dl(e,o?.you),needsMe:!!r,page:a?void 0:i}}var ml=({hasPairings:e})=>e&&n("The next pairings are ready");function ul({competition:e}){if(!e?.you)return"";let t=e.you.status==="invited";if(yn(e))return t&&n("You are invited to this ladder");if(t)return n("You are invited to this tournament");let{check_in_open:o,you:s}=e;return o&&so(s)&&!s.checked_in&&n("Check in now, or lose your place")}var so=e=>["active","paused","waiting"].includes(e?.status??"");function dl({type:e},t){switch(e){case"ladder_invited":return so(t)?n("You have joined this ladder"):n("An invitation is closed");case"tournament_invited":return so(t)?n("You have joined this tournament"):n("An invitation is closed");case"ladder_removed":return so(t)?n("You are back in this ladder"):n("You were removed from this ladder");case"tournament_removed":return so(t)?n("You are back in this tournament"):n("You were removed from this tournament");case"membership_paused":return t?.status==="paused"?n("You are paused in this ladder"):n("Your pause has ended");case"check_in_opened":return t&&"checked_in"in t&&t.checked_in?n("You have checked in"):n("There is no need to check in now");case"pairings_ready":return n("No pairings are waiting now");default:return Za[e]??n("There is news")}}var ti=140,oi={cancel_declined:n("An offer to cancel was declined."),challenged:n("You were challenged to this game."),forfeited:n("A player forfeited on time."),message_sent:n("A message was sent in the chat."),paired:n("The ladder started this game."),plan_stopped:n("Your plan was stopped."),resigned:n("A player resigned."),round_scored:n("A round was scored."),take_back_declined:n("A take-back was declined."),timed_out:n("Your time ran out, so a bot took your turn."),rival_timed_out:n("A player's time ran out, so a bot took their turn."),turns_taken_back:n("A turn was taken back."),vacation_spent:n("A day of vacation saved you from a time-out.")},ro={content_removed:n("Something that you wrote has been removed"),muted:n("You have been muted"),reinstated:n("Your account is no longer suspended"),renamed:n("Your username has been changed"),report_dismissed:n("A moderator has read your report, and taken no action"),report_made:n("A report waits for a moderator"),report_upheld:n("A moderator has acted on your report"),suspended:n("Your account was suspended"),unmuted:n("You can write again"),warned:n("You have been warned")};function Qn({type:e,text:t}){return!t||e in ro?t??"":e==="announced"?n("The organiser writes: {text}",{text:t}):Vt(e,t)}function ni(e,t){let o=new Set(e.map(({type:i})=>i));o.has("player_forfeited")&&o.delete("forfeited");let s=t.seats[t.you??-1],r=t.status==="running"&&s?.status==="playing",a=w("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",t.time_outs_to_forfeit-(s?.time_outs??0));return[...o].flatMap(i=>[oi[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}var ei={...ro,challenged:n("You have been challenged."),deadline_near:n("Your time is running out."),group_invited:n("You are invited to a group."),invited:n("You are invited to a game."),ladder_invited:n("You are invited to a ladder."),paired:n("A ladder game has started."),take_back_asked:n("A player asks to take back their turn."),timed_out:oi.timed_out,vacation_ended:n("Your vacation has ended, and a game waits for you.")};async function si(e){let t=e.tournament_name??e.ladder_name;if(ei[e.type]||!t)return ei[e.type];let o=e.text?hl(Qn(e)):await pl(e);return o&&n("{name}: {news}",{name:t,news:o})}async function pl(e){if(e.type==="round_started")return n("Your next game has started.");if(e.game_id||!(e.tournament_id||Jn(e)))return"";let{heading:t,needsMe:o}=rn(e,await Qa(e));return o||!Jn(e)?t:""}function hl(e){let t=[...e];return t.length>ti?`${t.slice(0,ti).join("")}…`:e}var fl=40,gl=5,ri=100,ai=0;async function ii({signal:e,isReload:t}){if(!N())return Ot(401);await U.whenKnown(),U.whenAnyComes(jt,e);let[o,s]=await Promise.all([b("GET /v1/me/overview",{}),G()]),r=Number(o.last_notification_id);t||(ai=r-o.unread_notifications);let a=String(Math.max(0,r-he)),{items:i}=await b("GET /v1/me/notifications",{after:a,limit:he}),c=yl(i),[u,m]=await Promise.all([wl(c),Xa(c.map(({latest:h})=>h))]);!e.aborted&&i.some(({read:h})=>!h)&&U.markRead(c[0].latest.id);function d(h){let g=u.get(h.game_id??""),y=h.ladder_name??h.tournament_name;if(g){let{text:$,needsMe:f}=Oo(g);return{heading:$,subject:$l(g,s,y),page:mt(h),needsMe:f}}if(h.game_id&&y)return{heading:n("You no longer have this seat"),subject:y,page:Yt(h)??void 0};if(h.game_id)return{heading:n("You gave up your seat"),subject:n("A private table")};if(h.type in ro){let $=mt(h)===location.pathname?void 0:mt(h);return{heading:ro[h.type],subject:n("Moderation"),page:$}}return h.type==="group_invited"?{heading:n("You were invited to a group"),subject:n("Groups"),page:"/groups"}:h.type==="server_restored"?{heading:n("The server was restored"),subject:n("Recent turns may be lost")}:{...rn(h,m(h)),subject:y??""}}return{title:n("Inbox"),view:()=>l`
      <header class="heading">
        <h1>${n("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${n("Notifications")}</a>
      </header>
      ${kt(c,h=>bl(h,d(h.latest),u.get(h.latest.game_id??"")),n("Nothing yet. Turns, invitations and results will show here."))}
    `}}function yl(e){let t=new Map;for(let o of e.toReversed()){let s=mt(o)==="/inbox"?o.type:mt(o),r=t.get(s)??{id:s,latest:o,fresh:[]};Number(o.id)>ai&&r.fresh.unshift(o),t.set(s,r)}return[...t.values()].filter(({fresh:o},s)=>o.length||s<fl)}async function wl(e){let t=e.flatMap(({latest:r})=>r.game_id??[]),o=[];for(;t.length;){let r=t.splice(0,ri).join();o.push(b("GET /v1/games",{ids:r,limit:ri}))}let s=(await Promise.all(o)).flatMap(({items:r})=>r);return new Map(s.map(r=>[r.id,r]))}function $l(e,t,o){let[s,r]=[ye(t,e.title),zs(e)];return o?n("{title} with {names}, in {competition}",{title:s,names:r,competition:o}):r?n("{title} with {names}",{title:s,names:r}):s}function bl({latest:e,fresh:t},{heading:o,subject:s,page:r,needsMe:a},i){let c=t.length?t:[e],u=[...i?[ni(c,i)]:za(c).filter(d=>d!==o),...c.map(Qn).filter(Boolean).slice(-gl)],m=l`
    <span class="lines">
      <b class=${a?"call":p}>${o}</b>
      <small>${s}</small>
      ${u.filter(Boolean).map(d=>l`<small class="told said" .textContent=${d}></small>`)}
    </span>
    <span class="lines end">
      ${t.length?l`<span class="pill bright">${n("New")}</span>`:p}
      <small>${vs(e.at)}</small>
    </span>
  `;return r?l`<a class="row" href=${r}>${m}</a>`:l`<div class="row">${m}</div>`}async function ci({query:e}){let[t]=await Promise.all([G(),we()]),o=new nr(t,e.get("title")),s=e.get("invite"),r=[{choice:s?"invite":"open"}],a=()=>r.slice(0,o.title.max_players-1);function i(m,d){let h=d+1,g=[it("open",yt()?n("Anyone in my groups"):n("Anyone with the link")),it("invite",n("A player by name")),...o.title.bot_levels.map(f=>it(f,Vs(f)))],y=f=>{m.choice=f,P()},$=()=>r=a().filter(f=>f!==m);return l`
      <div class="seat-fields">
        ${$t(h)}
        <div class="stack">
          ${_e(n("Player {number}",{number:h+1}),`seats.${h}.kind`,g,{value:m.choice,onChange:y})}
          ${m.choice==="invite"?$o(n("Their username"),`seats.${h}.username`,{value:d?null:s}):p}
        </div>
        ${a().length>=o.title.min_players?K("x",n("Remove player {number}",{number:h+1}),$):p}
      </div>
    `}async function c(m){let d=a().map(({choice:y},$)=>y==="invite"?{kind:y,username:m.text(`seats.${$+1}.username`)}:y==="open"?{kind:y}:{kind:"bot",level:y}),h={title:o.title.key,seats:[{kind:"me"},...d],options:sr(o.title,m),clock:ar(m),visibility:m.isOn("public")?"public":"private",chat:m.isOn("chat")};await Mt();let g=await b("POST /v1/games",{},h);await ot(`/games/${g.id}`)}let u=()=>l`
    ${o.titleField()}
    <fieldset>
      <legend>${n("Your rivals")}</legend>
      ${ft(a(),m=>m,i)}
      ${a().length<o.title.max_players-1?x(n("Add a player"),()=>r=[...a(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):p}
    </fieldset>
    ${o.optionFields("presets")} ${rr()} ${kl(e.has("public"))}
    ${Ft(n("Allow chat"),"chat",{on:!0})}
  `;return{title:n("New game"),view:()=>l`
      <div class="narrow stack">
        <h1>${n("New game")}</h1>
        ${It()?l`<div class="card">${$e()}</div>`:ut(u(),n("Create game"),c,{kind:"card long"})}
      </div>
    `}}function kl(e){if(yt()){let o=n("They will find it under Tables. Nobody else can see your games.");return Ft(n("Show it to my groups"),"public",{on:!0,hint:o})}let t=n("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.");return Ft(n("Public"),"public",{on:e,hint:t})}async function li({params:e}){let[t,o,s]=await Promise.all([b("GET /v1/players/{username}",{username:e.username}),G(),N()?J("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=t,c={date:at(t.created_at)},m=s.some(f=>f.account_id===a)?wt(n("Unblock"),()=>b("DELETE /v1/me/blocks/{username}",{username:r})):wt(n("Block"),()=>b("PUT /v1/me/blocks/{username}",{username:r})),d=l`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${n("Invite")}</a
    >
    ${N()?m:p} ${bo(t)}
  </div>`,h=({title:f,games:T,wins:O})=>l`
    <div class="row">
      ${be(f,"thumbnail")}
      ${Ut(ye(o,f),w("Won {wins} of {count} game","Won {wins} of {count} games",T,{wins:O}))}
    </div>
  `,g=f=>l`
    <a class="row" href=${ws(f.ladder_id,r)}>
      ${Ut(f.ladder_name,w("{count} game","{count} games",f.games))}<b
        >${wr(f)}</b
      >
    </a>
  `,y=f=>{let T=[f.season&&n("Season {number}",{number:f.season}),ye(o,f.title),w("{count} player","{count} players",f.players),at(f.at)];return l`
      <a
        class="row"
        href="/tournaments/${f.tournament_id}${f.season?`?stage=${f.season}`:""}"
      >
        ${I("trophy")}
        ${Ut(l`<bdi>${f.tournament_name}</bdi>`,T.filter(Boolean).join(" · "))}
      </a>
    `},$=f=>l`
    <a class="row" href="/games/${f.game_id}">
      ${Ut(ye(o,f.title),at(f.created_at))}
      <span>${n("{place} of {players}",{place:mo(f.rank),players:f.seats})}</span>
    </a>
  `;return{title:r,view:()=>l`
      <header class="heading wrapping">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${t.bot_account?n("A program, playing since {date}.",c):n("Playing since {date}.",c)}
            ${i?n("On vacation until {date}.",{date:at(i)}):""}
          </p>
        </div>
        ${a===N()?.id?p:d}
      </header>
      ${kt(t.records,h,n("No finished games yet."))}
      ${t.tournament_wins.length?l`<h2>${n("Tournaments won")}</h2>
              ${kt(t.tournament_wins,y,"")}`:p}
      ${t.ratings.length?l`<h2>${n("Ladders")}</h2>
              ${kt(t.ratings,g,"")}`:p}
      ${t.recent_games.length?l`<h2>${n("Recent games")}</h2>
              ${kt(t.recent_games,$,"")}`:p}
    `}}var mi=e=>l`<b>${e}</b>`;async function ui({params:e}){let t=(await G()).find(({key:o})=>o===e.title);return!t||!(t.key in Qt)?Ot(404):{title:n("How to play {title}",{title:t.name}),view:()=>l`
      <article class="card prose narrow">
        ${be(t.key,"banner")}
        <h1>${t.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${t.key}">${n("Learn to play")}</a>
          ${x(n("Play a bot"),()=>Ze(t))}
        </div>
        ${Qt[t.key].rules()}
        <h2>${n("Taking a turn")}</h2>
        <p>
          ${n("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${Tt("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:mi})}
        </p>
        <p>
          ${Tt("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:mi})}
        </p>
        <p>
          ${n("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var vl=[it("anyone",n("Anyone")),it("groups",n("Only people in my groups")),it("nobody",n("Nobody"))];async function di(){let e=await b("GET /v1/me/privacy",{}),t=St(async s=>{let r=s.text("invitations"),a=s.isOn("chat"),i={...r!==e.invitations&&{invitations:r},...a!==e.chat&&{chat:a}};await b("PATCH /v1/me/privacy",{},i),q(n("Saved."))}),o=[_e(n("Who may invite me"),"invitations",vl.slice(yt()?1:0),{value:e.invitations,hint:n("To a game, a rematch, a ladder or a tournament. You can still join by yourself.")}),Ft(n("Chat at tables"),"chat",{on:e.chat,hint:n("With this off, you send no messages and see none.")})];return()=>l`
    <section class="card">
      <h2>${n("Invitations and chat")}</h2>
      ${ut(o,n("Save"),t)}
    </section>
  `}var pi=({guardian_group_name:e})=>l`
  <section class="card" aria-label=${n("Kid mode")}>
    <h2>${n("Kid mode is on")}</h2>
    <p>
      ${n("You play with bots and with the people in your groups, and you chat in set phrases. Strangers cannot see your profile or your games.")}
    </p>
    <p class="faint">
      ${e?n("Only a leader of {group}, or whoever runs this site, can turn it off.",{group:e}):n("Only whoever runs this site can turn it off.")}
    </p>
  </section>
`;var _l=[it("auto",n("As the device has it")),it("light",n("Light")),it("dark",n("Dark"))];async function hi(){let[e,t,{mail:o},{items:s},r]=await Promise.all([pe(),J("GET /v1/me/blocks",{}),uo(),b("GET /v1/me/revocations",{}),po()]),a=e.kid?await b("GET /v1/me/privacy",{}):null,i=({username:c,created_at:u})=>l`
    <div class="row">
      ${Ut(c,n("Since {date}",{date:at(u)}))}
      ${wt(n("Unblock"),()=>b("DELETE /v1/me/blocks/{username}",{username:c}),{kind:"small",label:n("Unblock {name}",{name:c})})}
    </div>
  `;return()=>l`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?l`<p>${n("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:p}
      <div class="actions">
        ${e.guest?l`<a class="button primary" href=${xt("/sign-up")}>${n("Sign up")}</a>
                <a class="button" href="/sign-in">${n("Sign in")}</a>`:x(n("Sign out"),()=>As().then(()=>ot("/")))}
        <a class="button quiet" href=${co(e.username)}>${n("My profile")}</a>
      </div>
      ${_e(n("Colours"),"theme",_l,{value:xn(),onChange:Mr})}
    </section>
    ${a?pi(a):p} ${e.guest||e.kid?p:hr(r)}
    ${e.guest||e.kid?p:xl(e,o)}
    ${e.guest?p:Tl(e,s[0])}
    <section class="card">
      <h2>${n("Blocked players")}</h2>
      ${kt(t,i,n("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Sl(e,!a?.guardian_group_name)}
  `}function xl({email:e,email_verified:t,pending_email:o},s){let r=o??(t?null:e)??"",a=St(async d=>{await b("PUT /v1/me/email",{},{email:d.text("email")||null,password:d.exact("password")}),d.clear(),q(n("Saved."))}),i=async()=>{await b("POST /v1/me/email/resend",{}),q(s==="sent"?n("A new link is on its way."):n("The host has a new link for you."))},[c,u]=s==="sent"?[n("Open the link that was sent to {address}.",{address:r}),n("Send it again")]:[n("Ask the host for the link that confirms {address}.",{address:r}),n("Make a new link")],m=[$o(n("Email address"),"email",{type:"email",value:o??e,optional:!0,autocomplete:"email"}),Ue("current",n("Your password"))];return l`
    <section class="card">
      <h2>${n("Email")}</h2>
      ${s==="sent"?p:l`<p class="faint">${n("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&s!=="none"?l`<p class="note">
              <span>${c}</span>
              ${x(u,i,{kind:"small"})}
            </p>`:p}
      ${ut(m,n("Save address"),a,{button:""})}
    </section>
  `}function Tl({username:e},t){let o=St(async r=>{await b("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),q(n("Your password is changed, and your other devices are signed out."))}),s=[l`<input hidden autocomplete="username" value=${e} />`,Ue("current",n("Current password")),Ue("new",n("New password"),"new_password")];return l`<section class="card">
    <h2>${n("Password")}</h2>
    <p class="faint">
      ${n("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${ut(s,n("Change password"),o,{button:""})}
    ${t?Ol(t):p}
  </section>`}function Ol({at:e,devices:t,personal_tokens:o,apps:s=[],webhooks:r,email_addresses:a,second_factor:i}){let c={[n("Devices signed out")]:t,[n("Personal tokens revoked")]:o,[n("Apps disconnected")]:s,[n("Webhooks removed")]:r,[n("Email addresses dropped")]:a,[n("Switched off")]:i?[n("Second factor")]:[]},u=Object.entries(c).filter(([,d])=>d.length),m=([d,h])=>l`<div class="row">${Ut(d,F(h))}</div>`;return l`<h3>${n("Last changed on {date}",{date:at(e)})}</h3>
    ${kt(u,m,n("There was nothing to revoke."))}`}function Sl({guest:e},t){let o={title:n("Delete your account?"),text:n("You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone."),yes:n("Delete for good"),fields:e?void 0:Ue("current")},s=async r=>{await Is(r.exact("password")||null),await ot("/")};return l`
    <section class="card">
      <h2>${n("Your data")}</h2>
      <div class="actions">
        ${x(n("Download it all"),()=>Us(Ss("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${t?x(n("Delete account"),()=>bt(o,s)):p}
      </div>
    </section>
  `}async function gi(e){let[{mail:t,types:o},s,r]=await Promise.all([uo(),_r(null),pe()]);Dt(e);let a=s.find(({id:y})=>y===Bs()),i=s.find(({kind:y})=>y==="email"),c=t!=="sent",u={enable:Ys,on:n("Turn on push"),off:n("Turn off push")},m={enable:()=>i?ts(i,{active:!0}):b("POST /v1/me/channels",{},{kind:"email"}),on:n("Turn on email"),off:n("Turn off email"),isOnlyKept:c},d=y=>l`<a href="/settings/account">${y}</a>`,h=()=>l`
    <section class="card" aria-label=${n("By email")}>
      <h2>${n("By email")}</h2>
      ${c?l`<p class="note">${n("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:p}
      ${r.email_verified?fi(i,o,m):l`<p class="faint">
              ${Tt("First add and confirm an address, under <link>Account</link>.",{link:d})}
            </p>`}
    </section>
  `,g=()=>l`
    <section class="card" aria-label=${n("To a webhook")}>
      <h2>${n("To a webhook")}</h2>
      <p class="faint">${n("For Discord, Slack or a program of your own.")}</p>
      ${Tr(s)}
    </section>
  `;return()=>l`
    <section class="card" aria-label=${n("On this device")}>
      <h2>${n("On this device")}</h2>
      ${Rs()?fi(a,o,u):l`<p class="faint">
              ${n("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${t==="none"||r.kid&&!r.email_verified?p:h()}
    ${r.kid?p:g()}
  `}var ts=({id:e},t)=>b("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t),Xn=({types:e},t)=>e?.includes(t)??!0;function fi(e,t,{enable:o,on:s,off:r,isOnlyKept:a}){if(!e?.active)return l`
      ${a?p:l`<p class="faint">${n("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?l`<p>${bn(e)}</p>`:p}
      <div class="actions">${wt(s,o,{kind:"primary"})}</div>
    `;let i=St(async u=>{await Al(e,t,u.all("types")),q(n("Saved."))}),c=Object.entries(t).map(([u,m])=>Ft(m,"types",{value:u,on:Xn(e,u)}));return l`
    <p>${n("It is on.")} ${bn(e,a)}</p>
    <div class="actions">
      ${wt(r,()=>ts(e,{active:!1}))} ${xr(e)}
    </div>
    <details>
      <summary>${n("Choose what to hear of")}</summary>
      ${ut(c,n("Save"),i,{kind:"tight"})}
    </details>
  `}async function Al(e,t,o){let s=(await J("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,r=Object.keys(t),a=r.filter(i=>o.includes(i)===Xn(e,i)?Xn(s,i):o.includes(i));await ts(e,{types:a.length<r.length?a:null})}var yi=dn;async function wi(e){let t=await b("GET /v1/me/vacation",{}),{away_until:o,bank_seconds:s,max_seconds:r,refill_seconds_per_day:a}=t;Dt(e);let i={left:hn(s),most:hn(r)},c=o?n("Away until {when}",{when:_s(o)}):n("Going away?");return()=>l`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${n("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${o?n("After this one you have {left} left, of at most {most}.",i):n("You have {left} left, of at most {most}.",i)}
        ${w("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(pn/a))}
        <progress value=${s/r}></progress>
      </label>
      ${Il(t)}
    </section>
  `}function Il({away_until:e,bank_seconds:t}){if(e){let r=()=>b("DELETE /v1/me/vacation",{});return l`<div class="actions">
      ${wt(n("I am back"),r,{kind:"primary"})}
    </div>`}if(t<yi)return l`<p class="note">
      ${n("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let o=St(r=>b("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),s=tr(n("Time away"),"seconds",{units:[pn,dn],min:yi,max:t,optional:!0,hint:n("Leave it empty to use all that you have. Coming back early returns the rest.")});return ut(s,n("Start vacation"),o)}var Ml=[["account",n("Account"),hi],["notifications",n("Notifications"),gi],["privacy",n("Privacy"),di],["safety",n("Safety"),async()=>(await kn()).safetySection()],["vacation",n("Vacation"),wi],["apps",n("Apps"),async()=>(await kn()).appsSection()],["tokens",n("Tokens"),ir]],$i=()=>Ml.filter(([e])=>e!=="tokens"||!yt());async function es({params:{section:e="account"},signal:t}){let[,o,s]=$i().find(([i])=>i===e)??[];if(!o||!s)return Ot(404);if(!N())return Ot(401);let r=await s(t),a=$i().map(([i,c])=>l`<a href="/settings/${i}" aria-current=${i===e?"page":p}
        >${c}</a
      >`);return{title:o,view:()=>l`
      <div class="narrow stack">
        <h1>${n("Settings")}</h1>
        <nav class="tabs" aria-label=${n("Settings")}>
          ${a}<a href="/groups">${n("Groups")}</a>
        </nav>
        ${r()}
      </div>
    `}}async function bi({signal:e}){let[t,o,s]=await Promise.all([G(),De("GET /v1/games",{status:"open",limit:50}),De("GET /v1/games",{visibility:"public",status:"running",limit:10})]);Dt(e);let r=yt()?n("Nobody in your groups is waiting. Open a table, and they can join it."):n("Nobody is waiting. Open a table, and others can join it."),a=()=>l`
    <h2>${n("Games to watch")}</h2>
    ${xe(s.items,t,n("No public game is being played now."))} ${Fe(s)}
  `;return{title:n("Tables"),view:()=>l`
      <header class="heading">
        <h1>${n("Tables")}</h1>
        <a class="button primary" href="/new?public">${I("plus")}${n("Open a table")}</a>
      </header>
      ${xe(o.items.filter(El),t,r)} ${Fe(o)}
      ${yt()?p:a()}
    `}}var El=e=>Ke(e)>0&&(e.visibility==="public"||e.you===null&&!Gt(e));var Pl=100,ki=({story:e,lines:t})=>l`
  <div class="feed" role="group" aria-label=${n("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-Pl).map(o=>{let{seat:s,text:r,isUndone:a}=o;return l`<li
          class="${s===null?"milestone":""} ${t.includes(o)?"new":""}"
        >
          ${s===null?p:$t(s)}
          ${a?l`<s>${r}</s> <small>${n("taken back")}</small>`:l`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var ao=(e,t,o)=>l`<a class="button" href=${e}>${I(t)}${o}</a>`;function vi(e,t,o){let{game:s}=e;return l`
    <div class="menu">
      <div class="actions">
        ${ao(`/rules/${t.key}`,"book-open",n("Rules"))}
        ${ao(`/learn/${t.key}`,"lightbulb",n("Learn to play"))}
        ${ao(`/games/${s.id}/replay`,"history",n("Replay"))}
        ${s.ladder_id?ao(`/ladders/${s.ladder_id}`,"trophy",n("Ladder")):p}
        ${s.tournament_id?ao(`/tournaments/${s.tournament_id}`,"trophy",n("Tournament")):p}
        ${s.visibility==="public"?fr(`/games/${s.id}`,t.name):p}
        ${e.isPlaying?[oa(e,o),Nl(e,o)]:p}
      </div>
      <ul class="plain">
        ${s.seats.map(r=>{let a=nt(s,r.seat),i=r.time_outs?w("{count} time-out","{count} time-outs",r.time_outs):"";return l`<li>
            ${r.username?l`<a href=${co(r.username)}>${a}</a>`:a}
            <small>${ee(r)??i}</small>
            ${r.bot_level?p:bo(r,s.id)}
          </li>`})}
      </ul>
      ${os(s,t)}
    </div>
  `}var os=(e,t)=>or([[n("Clock"),xs(e.clock)],[n("If it runs out"),Ll(e.time_outs_to_forfeit)],[n("Take-backs"),e.allows_take_backs?n("Allowed, unless something hidden has been seen since"):n("Not allowed")],[n("Who can watch"),Cl(e)],...Ks(t,e.options),...e.seeded?[[n("Deal"),n("May be known: chosen, or restored from a backup")]]:[]]);function Cl({sealed:e,visibility:t,creator_id:o}){return e?n("Only the players, until the round ends"):t==="public"?n("Anyone"):o?n("Only the players"):n("Only members and organisers")}var Ll=e=>w("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function Nl(e,t){let o={title:n("Resign this game?"),text:e.game.seats.length>2?n("You will rank below everyone who stays. If others play on, a bot takes your seat."):n("The game ends, and you lose it."),yes:n("Resign")},s=async()=>{e.accept(await b("POST /v1/games/{game_id}/resign",e.where)),t()};return x(n("Resign"),()=>bt(o,s),{icon:"flag"})}var ns=({tournament_id:e,cancel_reason:t})=>!!e||t==="reseated";async function _i(e){let t={},o=te(async()=>{let{game:r}=e;r.status==="running"||!ns(r)||!e.mySeat||(U.whenAnyComes(s,e.signal),t=await(r.tournament_id?Rl(r.tournament_id,r):Bl(r)),P())}),s=()=>{Bt(o,e.signal).catch(()=>{})};return e.listeners.push(({type:r})=>{(r==="game_finished"||r==="game_cancelled")&&e.refresh().then(s)}),await o(),{view(){let{game:r}=e,{note:a,gameId:i}=t,c=r.cancel_reason==="reseated",u=l`<a class="button primary" href="/games/${i}"
        >${c?n("The new game"):n("Next game")}</a
      >`,m=l`<a class="button ${i?"":"primary"}" href=${Yt(r)}
        >${r.tournament_id?n("Tournament"):n("Ladder")}</a
      >`;return l`
        ${a?l`<p class="note" role="status">${a}</p>`:p}
        ${z(i,l`<div class="actions">${i?u:p}${m}</div>`)}
      `}}}async function Rl(e,t){let{your_game_id:o,you:s,status:r}=await b("GET /v1/tournaments/{tournament_id}",{tournament_id:e});return o&&o!==t.id?{gameId:o}:r==="finished"?{note:n("The tournament has finished.")}:r!=="running"?{}:s?.status==="active"?{note:n("Any next game will show here.")}:{note:n("You are no longer in the tournament.")}}async function Bl(e){let t={ladder_id:e.ladder_id??"",mine:!0,status:"running"},o=({account_id:a})=>e.seats.some(i=>i.account_id===a),{items:s}=await b("GET /v1/games",t);return{gameId:s.find(a=>a.created_at>e.created_at&&a.seats.every(o))?.id}}var[Yl,Wl]=["(min-width: 900px) and (min-height: 600px)","Escape"],ss=()=>matchMedia(Yl).matches,an=class{#t=null;constructor(t,o){this.usual=t,o.addEventListener("abort",()=>fe(this.close))}open(t){this.#t=t,ss()||He(this.close),P()}isOpen(t){return this.#t===t}close=()=>{this.#t=null,fe(this.close),P()};tab(t){let o=this.#e===t,s=o?0:t.unread?.()??0,r=s?w("{panel}, {count} unread","{panel}, {count} unread",s,{panel:t.name}):t.name,a=()=>this.isOpen(t)?this.close():this.open(t);return l`<span class="tab">
      ${K(t.icon,r,a,{pressed:o})}
      ${s?l`<span class="count" aria-hidden="true">${s}</span>`:p}
    </span>`}view(){let t=this.#e;if(!t)return p;let o=s=>s.key===Wl&&this.close();return l`
      <section class="panel" aria-label=${t.name} @keydown=${o}>
        <header>
          <h2>${t.name}</h2>
          ${K("x",n("Close"),this.close)}
        </header>
        ${t.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!ss()}get#e(){return this.#t??(ss()?this.usual():null)}};async function xi(e){let t=null,o=e.game.rematch_id,s=te(async()=>{!o||!e.mySeat||(U.whenAnyComes(r,e.signal),t=await b("GET /v1/games/{game_id}",{game_id:o}),P())}),r=()=>{Bt(s,e.signal).catch(()=>{})};e.listeners.push(m=>{m.type==="rematch_offered"&&(o=m.data.game_id,r())}),await s();let a=m=>()=>m().finally(s),i=m=>ot(`/games/${m.id}`),c=x(n("Rematch"),a(()=>b("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function u(m){let d=l`<a class="button primary" href="/games/${m.id}"
      >${n("Go to the rematch")}</a
    >`,h=a(()=>To(m));if(m.status==="cancelled")return[n("The rematch is off. {reason}.",{reason:ko(m)}),c];if(m.status==="finished")return[n("The rematch has been played."),d];if(m.status==="running")return[n("The rematch has started."),d];if(!Gt(m))return[n("The rematch waits for {names}.",{names:F(vo(m))}),d,x(qe(m)?n("Call it off"):n("Decline"),h)];let g=m.seats.find($=>$.account_id===m.creator_id)?.username??"",y=a(()=>xo(m).then(i));return[`${n("{name} offers a rematch.",{name:g})} ${_o(m)}`,x(n("Accept"),y,{kind:"primary"}),x(n("Decline"),h)]}return{view(){if(!e.mySeat||e.game.status==="running"||o&&!t)return p;if(!e.game.allows_rematch)return p;let[m,...d]=t?u(t):["",c];return l`
        ${m?l`<p class="note" role="status">${m}</p>`:p}
        ${z(m,l`<div class="actions">${d}</div>`)}
      `}}}function Ti(e,t){let o=e.annulled?null:e.result,s=e.you!==null&&o&&gn(e)[e.you]===1,r=e.result?n("The game counts for nothing."):n("The game has no result.");return l`
    <section class="ending ${s?"won":""}" aria-label=${n("Result")}>
      <h2 role="status">${s?I("trophy"):p}${wo(e)}</h2>
      ${e.sealed?l`<p class="faint">${n("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</p>`:p}
      ${o?jl(e,o,t):l`<p>${r} ${Xs(e)}</p>`}
    </section>
  `}function jl(e,{reason:t},o){let{correction:s}=e,r=gn(e),a=o.resultColumns(e,e.state),i=e.seats.toSorted((c,u)=>r[c.seat]-r[u.seat]);return l`
    <p class="faint">${Qs(e,t)} ${o.resultNote?.(e,e.state)}</p>
    ${s?l`<p>${Vt("result_corrected",s.reason)}</p>`:p}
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
              <td>${mo(r[c.seat])}</td>
              <th scope="row">${nt(e,c.seat)} <small>${ee(c)}</small></th>
              ${a.map(({cells:u})=>l`<td class="number">${u[c.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function cn(e){let t={title:e.title,key:e.options.map},[o,s]=await Promise.all([G(),Ns(e),Ao(t)]),[r,a]=[o.find(({key:i})=>i===e.title),Qt[e.title]];if(r&&a)return{title:r,client:a,map:s};throw new gt({status:400,detail:n("This game has no board here. Try reloading the page.")})}async function rs(e){if(N()?.guest??!0)return;let{last_notification_id:t}=await b("GET /v1/me/overview",{}),o=String(Math.max(0,Number(t)-he)),{items:s}=await b("GET /v1/me/notifications",{after:o,limit:he});return s.findLast(({type:r,game_id:a})=>r==="player_substituted"&&a===e)}var Oi=({text:e})=>n("The organiser has given your seat to a substitute. Reason: {reason}",{reason:e??""}),Si=(e,t="")=>l`<a class="button ${t}" href=${Yt(e)}
    >${e.tournament_id?n("Tournament"):n("Ladder")}</a
  >`,Ai=e=>l`
  <div class="note compact">
    <span role="alert">${Oi(e)}</span>${Si(e,"small")}
  </div>
`,Ii=e=>fo(n("You no longer have this seat"),`${n("Only its players can open this game until the round ends.")} ${Oi(e)}`,Si(e,"primary"));async function Mi({params:{code:e},signal:t}){let[o,s]=await Promise.all([b("GET /v1/join/{code}",{code:e}).catch(Dl),G(),we()]);if(!o)return fo(n("This link is no longer open"),n("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."),N()?p:l`<a class="button" href=${xt("/sign-in")}
            >${n("Sign in, if it is for your group")}</a
          >`);let r=s.find(({key:c})=>c===o.title),a=()=>ot(`/games/${o.id}`,{replace:!0});(o.you!==null||Gt(o))&&!t.aborted&&a(),o.status==="open"&&Dt(t);let i=async()=>{await Mt(),await b("POST /v1/join/{code}",{code:e}).catch(Hl),await a()};return{title:n("An invitation"),view:()=>Pi(o,r,i)}}function Dl(e){if(e instanceof gt&&e.status===404)return null;throw e}async function Hl(e){throw await jt(),e}function Ei({game:e,mySeat:t},o,s){if(e.status!=="open"||!t)return Pi(e,o,async()=>{await Mt(),await xo(e),await ot(location.pathname)});let r={date:at(e.expires_at??""),names:F(vo(e))},a=Ke(e)||Gt(e)?n("The game starts when every seat is taken. The table is open until {date}.",r):n("Waiting for {names} to accept. The table is open until {date}.",r),i=l`<section class="card talk">
    <h2>${n("Chat")}</h2>
    ${s.view()}
  </section>`;return me(e,o,a,Gl(e),i)}function Pi(e,t,o){let s=l`<a class="button" href="/new?title=${t.key}">${n("Start another")}</a>`;if(gr(e)){let i=n("This table closed before its game began. {reason}.",{reason:ko(e)});return me(e,t,i,Ye(s))}if(e.status!=="open"){let i=e.status==="running"?n("Every seat was taken, and the game has started."):n("This table's game is over."),c=l`<a class="button primary" href="/games/${e.id}">${n("See the game")}</a>`;return me(e,t,i,Ye(c,s))}let r=l`<p class="faint">${_o(e)}</p>`;if(Gt(e)){let i=x(n("Decline"),()=>Ci(e)),c=Ye(x(n("Accept"),o,{kind:"primary"}),i);return me(e,t,n("A seat is kept for you."),[r,c])}if(!Ke(e))return me(e,t,n("Every seat is taken, or kept for someone."),Ye(s));if(It())return me(e,t,n("This table has room for you."),$e());let a=Tt("You will play as a guest. Or <link>sign in</link> first.",{link:i=>l`<a href=${xt("/sign-in")}>${i}</a>`});return me(e,t,n("This table has room for you."),[r,Ye(x(n("Take a seat"),o,{kind:"primary"})),N()?p:l`<p class="faint">${a}</p>`])}var Ci=e=>To(e).then(()=>ot("/"));function Gl(e){let t=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,o=qe(e)?{title:n("Call off this table?"),text:n("It closes for everyone, and its link and invitations stop working."),yes:n("Call off")}:{title:n("Leave this table?"),text:t?n("Someone else can then take your seat."):n("If everyone here was invited by name, the table closes for all of them."),yes:n("Leave")},s=()=>navigator.share({url:t??""}).catch(()=>{}),r=qe(e)?n("Call off the table"):n("Leave");return l`
    ${t?l`<h2>${n("Invite with this link")}</h2>
            ${Fs(n("Invitation link"),t)}`:p}
    ${Ye(t&&"share"in navigator?x(n("Share"),s,{kind:"primary"}):p,x(r,()=>bt(o,()=>Ci(e))))}
  `}var Ye=(...e)=>l`<div class="actions">${e}</div>`;function Fl(e,{status:t}){return t==="declined"?n("Declined"):e.status!=="open"||t==="open"?"":t==="invited"?n("Invited"):n("Ready")}var me=(e,t,o,s,r)=>l`
  <div class="narrow stack">
    <header>
      <h1>${t.name}</h1>
      <p class="faint" role="status">${o}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${n("Seats")}>
        ${e.seats.map(a=>l`<li>${nt(e,a.seat)}<small>${Fl(e,a)}</small></li>`)}
      </ul>
      ${s}
    </section>
    ${r}
    <section class="card">
      <h2>${n("At this table")}</h2>
      ${os(e,t)}
      <a href="/rules/${t.key}">${n("Read the rules")}</a>
      <a href="/learn/${t.key}">${n("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var Li=(e,t)=>[Ul(e),ql(e),Kl(e),Vl(e,t)],Ni=({events:e})=>e.filter(t=>t.type==="organiser_ruled");function Ul(e){if(!e.game.clocks_paused||e.game.status!=="running")return p;let t=Ni(e).findLast(({data:o})=>o.ruling==="clocks_paused")?.data.reason;return l`<div class="note compact">
    <span role="status"
      >${n("The clocks are paused, but you can play on.")}
      ${t?n("Reason: {reason}",{reason:t}):""}</span
    >
  </div>`}function ql(e){let{game:t,mySeat:o,drafts:s}=e,r=Ni(e).at(-1);if(!r||!o)return p;let{ruling:a,reason:i}=r.data,c=a==="clocks_paused"||a==="result_corrected",u=t.status==="running"?o.last_turn_seq:0;return c||r.seq<=Math.max(u,s.get("ruling-seen")??0)?p:as(Vt(a,i),()=>s.set("ruling-seen",r.seq),"")}var as=(e,t,o="warning")=>l`
  <div class="note compact ${o}">
    <span role="alert">${e}</span>${K("x",n("Dismiss"),t)}
  </div>
`;function Kl({game:e}){let t=Cs(e.id);return t?as(t,()=>Ls(e.id)):p}function Vl({game:e,isPlaying:t,drafts:o},{lines:s}){let r=s.filter(({seq:u,events:m})=>m[0].type==="timed_out"&&u>(o.get("time-out-seen")??0)),a=(r.find(u=>u.seat===e.you)??r.at(-1))?.seat??-1;if(!t||e.seats[a]?.status!=="playing")return p;let i=e.time_outs_to_forfeit-e.seats[a].time_outs,c=a===e.you?w("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):w("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:L(e,a)});return as(c,()=>o.set("time-out-seen",r[r.length-1].seq))}async function Ri(e){try{return await Zl(e)}catch(t){let s=t instanceof gt&&t.status===404&&await rs(e.params.id);if(!s)throw t;return Ii(s)}}async function Zl({params:e,signal:t}){let[o]=await Promise.all([b("GET /v1/games/{game_id}",{game_id:e.id}),G()]),[{title:s,client:r,map:a},i]=await Promise.all([cn(o),br.open(o,t)]),c=!i.mySeat&&i.events.some(({type:M})=>M==="seat_moved"),[u,m,d]=await Promise.all([xi(i),_i(i),c&&rs(o.id)]),h=r.play(i,a),[g,y]=[new vr(i),new Ee(i,r,a)],$={name:n("Chat"),icon:"message-circle",view:()=>g.view(),unread:()=>g.unread},f={name:n("Moves"),icon:"history",view:()=>ki(y)},T={name:n("Game menu"),icon:"ellipsis-vertical",view:()=>vi(i,s,O.close)},O=new an(()=>i.hasCompany&&i.game.chat!=="off"?$:f,t);i.listeners.push(({type:M})=>{["game_finished","game_cancelled"].includes(M)&&(O.isOpen(T)&&O.close(),O.hidesTheBoard&&q(n("The game is over.")))});let W=()=>l`
    ${Ti(i.game,r)} ${h.dock()}
    <div class="actions closing">
      ${ns(i.game)?m.view():u.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result&&!i.game.sealed?n("Review"):n("Replay")}</a
      >
    </div>
  `;function v(){let{game:M}=i,H=[i.hasCompany?O.tab($):p,O.tab(f),O.tab(T)];return l`
      <div class="table ${M.status==="running"?"":"over"}">
        ${Ie(...zl(M),Ht(s),go(s,M),[Jl(M),H])}
        <div class="banners">
          ${d?Ai(d):p} ${ea(i)}
          ${Li(i,y)}
        </div>
        ${O.view()} ${Me(M,M.state,M.waiting_on,r)}
        ${y.view(()=>O.open(f))} ${io(()=>Ae(h.scene(y.news)))}
        <section class="dock" aria-label=${n("Your move")}>
          ${M.status==="running"?h.dock():W()}
        </section>
        ${h.overlay?.()}
      </div>
    `}return{title:s.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:M,game_id:H,tournament_id:k}){return M==="round_started"?i.game.status!=="running"&&i.mySeat!==null&&k===i.game.tournament_id:M!=="invited"?!1:(await i.refresh(),H===i.game.rematch_id)},view:()=>i.game.state?v():Ei(i,s,g)}}var zl=({tournament_id:e})=>e?[`/tournaments/${e}`,n("Back to the tournament")]:["/",n("My games")];function Jl(e){let t=Rn(e);if(!t.length)return p;let o=w("{count} other game waits for you","{count} other games wait for you",t.length);return l`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${t[0].id}"
      aria-label=${o}
      title=${o}
    >
      ${I("layers")}
    </a>
    <span class="count" aria-hidden="true">${t.length}</span>
  </span>`}var Ql=700,Xl=(e,t)=>D(Math.round(100*e)-Math.round(100*(e-t)),1,99)/100,ln=class{#t=null;constructor(t,o,s,r){this.game=t,this.signal=o,this.show=s,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(t){return this.#e.flatMap(({seat:o,costliest:s})=>s.map(r=>({...r,seat:o}))).find(o=>o.version===t)}verdict(t){let o=this.turnAt(t);if(!o)return p;let{seat:s,played:r,better:a,win_chance:i,cost:c,trust:u}=o,m={high:n("Better"),medium:n("Probably better"),low:n("Perhaps better")}[u],d=(h,g,y,$)=>l`
      <p class=${h}>
        <b>${g}</b> <span>${this.inWords(y)}</span>
        <small>${n("{chance} to win",{chance:lo($)})}</small>
      </p>
    `;return l`<div class="verdict" role="status">
      ${nt(this.game,s)} ${d("played",n("Played"),r,i-c)}
      ${d("better",m??n("Better"),a,i)}
    </div>`}view(t){let o=this.#t;if(this.game.status!=="finished")return p;if(this.game.sealed)return l`<small
        >${n("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</small
      >`;if(!o){let s=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return x(n("Review with the coach"),s,{icon:"lightbulb"})}return o.status!=="ready"?l`<label class="waiting">
        ${n("The coach is going over the game…")} <progress value=${o.progress}></progress>
        <small
          >${n("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:l`<section class="review" aria-label=${n("The costliest turns")}>
      <small>${n("The turns that lost most of the chance to win:")}</small>
      ${this.#e.map(s=>this.#o(s,t))}
    </section>`}async ask(){let t={game_id:this.game.id};for(await Mt(),this.#t=await b("POST /v1/games/{game_id}/review",t);this.#t.status==="pending";){P(),await _t(Ql),this.signal.throwIfAborted();let o=()=>b("GET /v1/games/{game_id}/review",t);this.#t=await Bt(o,this.signal)}if(this.#t.status==="ready")return P();throw this.#t=null,new gt({status:500,detail:n("The coach could not finish. Ask again.")})}get#e(){let t=({seat:o})=>+(o===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((o,s)=>t(s)-t(o))}#o({seat:t,costliest:o},s){let r=o.map(({version:a,cost:i,win_chance:c})=>x(n("Turn {number}: −{loss}",{number:a,loss:bs(Xl(c,i))}),()=>this.show(a),{kind:"small",pressed:a===s}));return l`<div class="actions">
      ${nt(this.game,t)}
      ${r.length?r:l`<small>${n("The coach found nothing to improve.")}</small>`}
    </div>`}};var tm=900,em=400;async function Bi({params:e,query:t,signal:o}){let s={game_id:e.id},r=await b("GET /v1/games/{game_id}",s),a=D(Math.trunc(Number(t.get("turn")))||1,1,r.version),i=E=>b("GET /v1/games/{game_id}/versions/{version}",{...s,version:E}),[{title:c,client:u,map:m},d,h]=await Promise.all([cn(r),J("GET /v1/games/{game_id}/events",s,1e3),i(a)]),g=new Map([[a,h]]),y=Co(r,d,u,m),[$,f]=[a,h],T=null,O=te(async()=>{let E=$;f=g.get(E)??await Bt(()=>i(E),o),g.set(E,f),P()}),W=te(async()=>{let E=`?turn=${$}${k.isAskedFor?"&review":""}`;o.aborted||history.replaceState(history.state,"",E),await _t(em)});function v(E){return $=D(E,1,r.version),W(),P(),O().catch(vt=>o.aborted||Promise.reject(vt))}function M(E){T=null,v(E)}async function H(){let E=T={};for($===r.version&&($=0);T===E&&$<r.version&&!o.aborted;)await v($+1),await _t(tm);T===E&&(T=null),P()}let k=new ln(r,o,M,E=>u.turnInWords(m,E));t.has("review")&&N()&&!r.sealed&&k.ask().catch(kr);let C=()=>l`
    <div class="actions transport">
      ${K("chevron-left",n("Previous turn"),()=>M($-1),{repeats:!0})}
      ${T?K("pause",Wt("replay","Pause"),()=>M($)):K("play",Wt("replay","Play"),()=>{H()})}
      ${K("chevron-right",n("Next turn"),()=>M($+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${n("Turn")}
        min="1"
        max=${r.version}
        .value=${fs(String($))}
        @input=${({target:E})=>M(+E.value)}
      />
      <small>${n("{number} of {total}",{number:$,total:r.version})}</small>
    </div>
  `;function _(E){let vt=d.filter(V=>["resigned","forfeited"].includes(V.type)&&V.version>E),et=r.seats.map(V=>vt.some(Xt=>Xt.seat===V.seat)?{...V,status:"playing"}:V);return{...r,seats:et}}function j(){let{state:E,secrets:vt,version:et,waiting_on:V}=f,Xt=k.turnAt(et),ls=Xt?[]:y.filter(ue=>ue.events[0].version===et),Hi=ls.flatMap(ue=>ue.events.map(un=>({event:un,delay:0}))),ms={game:r,state:E,secrets:vt,news:Hi,verdict:Xt},Gi=l`<p class="caption" aria-live=${T?"off":"polite"}>
      ${ls.map(({text:ue,isUndone:un})=>un?n("{turn} It was taken back later.",{turn:ue}):ue).join(" ")}
    </p>`;return l`
      <div class="table replay">
        ${Ie(`/games/${r.id}`,n("Back to the game"),Ht(c),go(c,r),null)}
        ${Me(_(et),E,V,u)}
        ${io(()=>Ae(u.scene(m,ms)))}
        <section class="dock" aria-label=${n("Replay")}>
          ${Xt?k.verdict(et):Gi}
          <div class="more">${k.view(et)} ${u.details(m,ms)}</div>
          ${C()}
        </section>
      </div>
    `}return{title:n("Replay of {title}",{title:c.name}),fullScreen:!0,view:j}}var Yi={"/":Va,"/new":ci,"/tables":bi,"/join/:code":Mi,"/games/:id":Ri,"/games/:id/replay":Bi,"/ladders":B("openLadders"),"/ladders/new":B("openNewLadder"),"/ladders/:id":B("openLadder"),"/ladders/:id/organise":B("openOrganising"),"/ladders/:id/members/:username":B("openMember"),"/tournaments":B("openTournaments"),"/tournaments/new":B("openNewTournament"),"/tournaments/:id":B("openTournament"),"/tournaments/:id/settings":B("openTournamentSettings"),"/tournaments/:id/organise":B("openTournamentOrganising"),"/invitation/:code":B("openInvitationLink"),"/groups":B("openGroups"),"/groups/:id":B("openGroup"),"/imports/:id":B("openImport"),"/players/:username":li,"/inbox":ii,"/settings":es,"/settings/:section":es,"/admin":B("openAdmin"),"/admin/:section":B("openAdmin"),"/admin/:section/:item":B("openAdmin"),"/rules/:title":ui,"/learn/:title":qa,"/oauth/authorize":B("openAuthorization"),"/device":B("openDeviceApproval"),"/sign-in":ur,"/sign-up":dr,"/about":B("openAbout"),"/about/:document":B("openAbout"),"/setup":B("openSetup"),"/setup/:step":B("openSetup"),"/forgot-password":pr};var om=Hs("icons/icon.svg"),mn={"/ladders":n("Ladders"),"/tournaments":n("Tournaments")},is=!1;je(()=>is=!1);function Wi(){let{page:e,key:t,isLoading:o}=Ge(),s=U.gamesAwaitingMe().length,r=$n(),a=e?n("{page} · {site}",{page:e.title,site:r}):r;return document.title=s?`(${s}) ${a}`:a,l`
    ${e&&!e.fullScreen?sm(s):p}
    <div class="loading" ?hidden=${!o}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${e&&!e.fullScreen?cr():p}
      ${e&&location.pathname in mn?rm():p}
      ${z(t,e?.view())} ${e&&!e.fullScreen?lr():p}
    </main>
    <div class="notices" role="status">
      ${$s()?l`<p class="toast">${I("wifi-off")} ${n("Reconnecting…")}</p>`:p}
      ${ps()&&!is&&!e?.tellsOfSigningOut?nm():p}
      ${Es()}
    </div>
  `}async function ji(e){let t=mt(e),o=t!==location.pathname&&await si(e);o&&(await Ge().page?.tellsOf?.(e)||q(o,t))}function nm(){let e=()=>{is=!0,P()};return l`<p class="toast">
    <span>${n("You have been signed out.")}</span>
    <a href=${xt("/sign-in")}>${n("Sign in")}</a>
    <button aria-label=${n("Dismiss the message")} @click=${e}>${I("x")}</button>
  </p>`}function sm(e){return l`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${om} alt="" width="32" height="32" /><bdi>${$n()}</bdi></a
      >
      ${mr()}
      <nav aria-label=${n("Main")}>
        ${We("/","house",n("Play"),e)} ${We("/tables","users",n("Tables"))}
        ${We("/ladders","trophy",n("Compete"))}
        ${N()?[We("/inbox","bell",n("Inbox"),U.unread),We("/settings","settings",n("Settings"))]:We("/sign-in","user",n("Sign in"))}
      </nav>
    </header>
  `}var rm=()=>l`
  <nav class="tabs" aria-label=${n("Ways to compete")}>
    ${Object.entries(mn).map(([e,t])=>l`<a href=${e} aria-current=${e===location.pathname?"page":p}>${t}</a>`)}
  </nav>
`;function We(e,t,o,s=0){let r=`/${location.pathname.split("/")[1]}`,a=r===e||r in mn&&e in mn;return l`
    <a href=${e} aria-current=${a?"page":p}>
      ${I(t)}<span>${o}</span>
      ${s?l`<span class="count">${s>99?"99+":s}</span>`:p}
    </a>
  `}var Di=1e3,am=6e5;Tn();Gs();gs(Wi);var cs=qs(Yi);Ms(ji);Ps();je(({here:e})=>e?P():jt());je(()=>js()?.private&&Ds().catch(()=>{}));addEventListener("resize",P);setInterval(()=>document.hidden||ys(),Di);cs.then(()=>N()&&pe()).then(P,()=>{});cs.then(im);cs.then(cm).then(Ws).catch(()=>{});function im(){let e=0;function t(){!(!document.hidden&&!Ge().page?.fullScreen)||Date.now()<e+am||(e=Date.now(),po().catch(()=>{}))}t(),setInterval(t,Di)}async function cm(){let e="/service-worker.js",{trustedTypes:t}=window,o=t?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(o?.createScriptURL("")??e)}
